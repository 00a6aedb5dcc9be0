#!/usr/bin/env bash
# Prints a clear icon of 256 by 256 pixels, uncompressed, which `gridstep export` paints over.
number() { for ((byte = 0; byte < $1; ++byte)); do printf "\\x$(printf %02x $(($2 >> 8 * byte & 255)))"; done; }
pixels_and_mask=$((256 * 256 * 4 + 256 * 256 / 8))
number 2 0; number 2 1; number 2 1 # One icon,
number 4 0; number 2 1; number 2 32; number 4 $((40 + pixels_and_mask)); number 4 22 # its entry,
number 4 40; number 4 256; number 4 512; number 2 1; number 2 32 # and its bitmap.
head -c $((24 + pixels_and_mask)) /dev/zero
