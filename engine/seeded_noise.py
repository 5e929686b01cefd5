"""Repeatable raw bits, in place of the oscillator's, for `--seed` and for tests."""

from engine.dice import sha1

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.dice import Noise


def seeded_noise(seed: int) -> "Noise":
    """A repeatable stand-in for the oscillator: one stream of fair bits, however it is cut into reads."""
    lowest_bits = int.from_bytes(b"\1" * 20, "big")
    block = sha1(str(seed).encode())
    unread = b""

    def noise(samples: bytearray) -> None:
        nonlocal block, unread
        for start in range(0, len(samples), 160):
            count = min(160, len(samples) - start)
            if len(unread) < count:
                block = sha1(block)
                bits = int.from_bytes(block, "big")
                unread += b"".join([(bits >> bit & lowest_bits).to_bytes(20, "big") for bit in range(8)])
            samples[start : start + count], unread = unread[:count], unread[count:]

    return noise
