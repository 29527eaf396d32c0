id: common/impossible-flops
title: The measured rate is above the hardware's peak
severity: warning
when:
  - flops_of_peak_pct > 102
  - not has_matrix_units
suppresses: [common/arithmetic-bound]
explanation: >
  {{ gflops }} is {{ flops_of_peak_pct }} of the {{ peak_gflops }} that this GPU can do at {{ float_bits }}. The work
  counted was not all done: the compiler has merged repeated expressions or removed unused ones.
advice:
  - Give every chain its own inputs and use every result. Then count the instructions in the compiled code.
  - "{% if float_bits > 16 %}If the code runs at 16 bits (mediump), the peak about doubles: say so with --set float_bits=16.{% endif %}"
confirm: Feed the repeated expressions different inputs; the time should grow.
basis: The peak is the hardware's. 2% is allowed for the timer.
sources:
  - Arm community thread on the peak FLOPs of the Mali-T628 MP6
examples:
  - {gpu: Mali-T628 MP6, given: {flops_of_peak_pct: 180, float_bits: 32}, fires: true}
  - {gpu: Mali-T628 MP6, given: {flops_of_peak_pct: 90}, fires: false}
