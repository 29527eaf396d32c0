"""The knowledge base: GPUs, counters with their spellings, and metric formulas."""
