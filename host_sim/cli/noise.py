"""`prl-pocket noise` measures whether a connected chip's oscillator is a good source for the dice."""

import argparse

from host_sim.cli.options import add_port_option
from host_sim.formats.messages.language import spoken, tell
from host_sim.formats.messages.phrases import say

WINDOWS = 256


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("noise", help=spoken(say("help-noise")))
    add_port_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from host_sim.deploy.noise_report import report
    from host_sim.deploy.usb.connection import connect
    from host_sim.deploy.usb.noise import read_samples

    with connect(args.port) as link:
        samples = read_samples(link, WINDOWS)
    for line in report(samples):
        tell(line)
