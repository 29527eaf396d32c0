#!/bin/sh
# Usage: capture.sh FOLDER [PROGRAM...]. Needs nvcc, Nsight Compute and an NVIDIA GPU.
# Writes PROGRAM-labels.csv (measured gains) and PROGRAM.csv.gz (the raw page) for benchmarks/accuracy.py.
set -e
out=$1; shift
here=$(dirname "$0")
build=$(mktemp -d)
for name in ${*:-tuning held_out mild}; do
  nvcc -O3 -std=c++17 -arch=native -w -o "$build/$name" "$here/$name.cu"
  TIMED=1 "$build/$name" > "$out/$name-labels.csv"
  ncu --set full --clock-control none --csv --page raw "$build/$name" | grep '^"' | gzip -9n > "$out/$name.csv.gz"
done
