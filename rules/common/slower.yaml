id: common/slower
title: Slower than the baseline
scope: comparison
severity: warning
role: where
when:
  - is_slower
  - whole_capture or is_kernel
explanation: >
  {% if work_s and baseline.work_s %}{{ 'A frame takes' if frame_s else 'A launch takes' if is_kernel else 'The work takes' }}
  {{ slowdown }} as long: {{ work_s }} against {{ baseline.work_s }}.
  {% else %}The same work takes {{ slowdown }} the GPU cycles.{% endif %}
verdict: >
  {% if work_s and baseline.work_s %}{{ 'A frame takes' if frame_s else 'A launch takes' if is_kernel else 'The work takes' }}
  {{ 'twice' if 1.95 <= slowdown <= 2.05 else slowdown }} as long as in the baseline ({{ work_s }} against {{ baseline.work_s }}).
  {% else %}The same work takes {{ slowdown }} the GPU cycles of the baseline.{% endif %}
basis: A change counts from 5%, our own estimate, or three standard errors if that is more.
sources:
  - Arm community thread on Kirin 960 phones at half the frame rate
examples:
  - {given: {whole_capture: 1, work_s: 0.1, baseline.work_s: 0.05}, fires: true, says: twice as long}
  - {given: {whole_capture: 1, work_s: 0.051, baseline.work_s: 0.05}, fires: false}
  - {given: {whole_capture: 1, work_s: 0.06, baseline.work_s: 0.05, noise.work_s: 0.02}, fires: false}
