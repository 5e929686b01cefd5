"""The measurements of tools/bench_chip.py, which run the built image on the emulated chip."""
