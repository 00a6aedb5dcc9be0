#!/usr/bin/env python3
"""Makes the files that expected.txt names.

It needs Debian's flac, lame, vorbis-tools, opus-tools, webp and libjpeg-turbo-progs. Each sound is
half a second of the note A. Each picture is 32 by 16, and its two halves differ.
"""
import math
import os
import struct
import subprocess
import wave
import zlib
from pathlib import Path

os.chdir(Path(__file__).parent)
RED, BLUE = b"\xff\0\0", b"\0\0\xff"


def run(command, given=None):
    subprocess.run(command.split(), input=given, check=True)


def write_wav(name, rate, width, channels, seconds=0.5, level=0.5):
    peak = level * 2 ** (8 * width - 1)
    samples = (round(peak * math.sin(2 * math.pi * 440 * n / rate)) for n in range(int(rate * seconds)))
    with wave.open(name, "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes(b"".join(s.to_bytes(width, "little", signed=True) * channels for s in samples))


def write_png(name, depth, kind, row, more=(), width=32, height=16):
    header = struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, 0)
    chunks = [(b"IHDR", header), *more, (b"IDAT", zlib.compress((b"\0" + row) * height, 9)), (b"IEND", b"")]
    Path(name).write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))
        for tag, data in chunks))


def halves(left, right):
    return left * 16 + right * 16


write_wav("tone.wav", 8000, 2, 1)
write_wav("deep.wav", 48000, 3, 2)
write_wav("long.wav", 8000, 2, 1, seconds=61, level=0)
run("oggenc -Q --serial 1 deep.wav -o tone.ogg")
run("opusenc --quiet --serial 1 tone.wav opus.ogg")
run("flac -sf --no-padding tone.wav -o tone.flac")
run("flac -sf --no-padding deep.wav -o 24_bits.flac")
run("flac -sf --no-padding long.wav -o long.flac")
run("lame --quiet -b 64 deep.wav tone.mp3")
run("lame --quiet -V 5 --add-id3v2 --tt A tone.wav tagged.mp3")
os.remove("deep.wav")
os.remove("long.wav")
Path("notes.mid").write_bytes(b"MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\4\0\xff\x2f\0")

write_png("alpha.png", 8, 6, halves(RED + b"\xff", BLUE + b"\0"))
write_png("palette.png", 8, 3, halves(b"\0", b"\1"), [(b"PLTE", RED + BLUE), (b"tRNS", b"\xff\0")])
write_png("keyed.png", 8, 2, halves(RED, BLUE), [(b"tRNS", b"\0\0\0\0\0\xff")])
write_png("16_bits.png", 16, 2, halves(b"\xff\xff\0\0\0\0", b"\0\0\0\0\xff\xff"))
write_png("grey.png", 8, 4, halves(b"\xff\xff", b"\0\0"))
write_png("largest.png", 1, 0, bytes(1024), width=8192, height=8192)
write_png("too_large.png", 1, 0, bytes(1024), width=8192, height=8193)
run("cwebp -quiet alpha.png -o lossy.webp")
run("cwebp -quiet -lossless alpha.png -o lossless.webp")
ppm = b"P6 32 16 255\n" + halves(RED, BLUE) * 16
Path("plain.ppm").write_bytes(ppm)
run("cjpeg -outfile baseline.jpg", ppm)
run("cjpeg -progressive -outfile progressive.jpg", ppm)
run("cjpeg -arithmetic -outfile arithmetic.jpg", ppm)
Path("cut_short.jpg").write_bytes(Path("baseline.jpg").read_bytes()[:-8])
run("djpeg -gif -outfile plain.gif baseline.jpg")
run("djpeg -bmp -outfile plain.bmp baseline.jpg")
icon = struct.pack("<IiiHH24x", 40, 32, 32, 1, 32) + halves(b"\0\0\xff\xff", bytes(4)) * 16 + b"\0\0\xff\xff" * 16
Path("plain.ico").write_bytes(struct.pack("<HHHBBBBHHII", 0, 1, 1, 32, 16, 0, 0, 1, 32, len(icon), 22) + icon)
Path("plain.qoi").write_bytes(b"qoif" + struct.pack(">IIBB", 32, 16, 3, 0) +
                              (b"\xfe" + RED + b"\xce\xfe" + BLUE + b"\xce") * 16 + bytes(7) + b"\1")
Path("plain.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="32" height="16">'
                             '<rect width="16" height="16" fill="red"/></svg>\n')
