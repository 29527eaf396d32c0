id: common/faster
title: Faster than the baseline
scope: comparison
severity: note
role: where
when:
  - is_faster
  - whole_capture or is_kernel
explanation: >
  It is {{ (1 / slowdown) | unit('x') }} as fast{% if work_s and baseline.work_s %}: {{ work_s }} against {{ baseline.work_s }}{% endif %}.
verdict: >
  It is {{ (1 / slowdown) | unit('x') }} as fast as the baseline{% if work_s and baseline.work_s %}
  ({{ work_s }}{{ ' a frame' if frame_s }} against {{ baseline.work_s }}){% endif %}.
basis: A change counts from 5%, our own estimate, or three standard errors if that is more.
sources:
  - Arm community thread on Kirin 960 phones at half the frame rate
examples:
  - {given: {whole_capture: 1, work_s: 0.02, baseline.work_s: 0.05}, fires: true}
  - {given: {whole_capture: 1, work_s: 0.05, baseline.work_s: 0.05}, fires: false}
