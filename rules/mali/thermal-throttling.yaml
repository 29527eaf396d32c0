id: mali/thermal-throttling
cause: low-clock
title: The device is throttling to keep cool
applies_to: [mali]
scope: capture
severity: warning
parameters: {throttled: 10}
when:
  - throttled_pct >= throttled
supported_by:
  - low_clock_pct >= 10 or heavy_throttle_pct >= throttled
note_when:
  - finding: mali/gpu-not-the-limit
suppresses: [mali/clock-varies]
explanation: >
  Android reports thermal throttling for {{ throttled_pct }} of the capture{% if low_clock_pct >= 10 %}, and
  {{ low_clock_pct }} of the busy time runs well under the top clock of {{ top_clock_mhz }}{% endif %}. Times from a hot
  device are longer than the content deserves.
advice:
  - "Use less power: cap the frame rate and cut memory traffic. Judge changes by cycles, not by time."
confirm: Capture the same scene on a cool device.
basis: Any state above None is throttling. A tenth of the time is our own estimate.
sources:
  - https://developer.arm.com/tools-and-software/graphics-and-gaming/arm-mobile-studio/learn/tutorials/android-performance-triage-with-streamline
examples:
  - {given: {throttled_pct: 80}, fires: true}
  - {given: {unthrottled_pct: 100}, fires: false}
