"""`beatkeeper run`: a button script, in virtual time."""

import json
from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..common.errors import UserError
from ..common.textfile import check_outputs, output_file, write_output
from ..install.provision import data_files, inputs_of
from ..sim import picture, sound
from ..sim.memory import MemoryFiles
from ..sim.script import read_script
from ..sim.simulator import Simulator
from ..sim.transcript import Transcript

if TYPE_CHECKING:
    from ..sim.rig import Action

MOST_RECORDED_MINUTES = 30


def main(arguments: Namespace) -> int:
    actions = read_script(arguments.script)
    _check_length(arguments, sum(millis for _, millis, _ in actions) * 1000)
    files = MemoryFiles(data_files(*inputs_of(arguments)))
    simulator = Simulator(files, seed=arguments.seed or 0)
    perform(simulator, actions, arguments)
    if arguments.json:
        print(json.dumps(simulator.report()))
    return 0


def perform(simulator: Simulator, actions: "Iterable[Action]", arguments: Namespace) -> None:
    """Switch on and carry the actions out, with the transcript and recordings asked for."""
    outputs = [path for path in (arguments.png, arguments.gif, arguments.wav) if path]
    check_outputs(outputs, getattr(arguments, "script", None), arguments.config, arguments.deck)
    transcript = None if arguments.json else Transcript(simulator, print)
    film = picture.Film(simulator) if arguments.gif else None

    def look() -> None:
        if transcript:
            transcript.look()
        if film:
            film.look()

    simulator.board.on_i2c = look if transcript or film else None
    simulator.boot()
    for action in actions:
        if transcript:
            transcript.action(action)
        simulator.do(action)
        _check_length(arguments, simulator.board.now_us)
    simulator.finish_picture()
    if transcript:
        transcript.finish()
    if arguments.png:
        write_output(arguments.png, picture.png(picture.picture(picture.look_of(simulator.panel))))
    if film:
        write_output(arguments.gif, film.gif())
    if arguments.wav:
        with output_file(arguments.wav) as file:
            sound.write_wav(file, simulator.board.tones, simulator.board.now_us)


def _check_length(arguments: Namespace, micros: int) -> None:
    if (arguments.gif or arguments.wav) and micros > MOST_RECORDED_MINUTES * 60_000_000:
        raise UserError(
            f"--gif and --wav record at most {MOST_RECORDED_MINUTES} minutes. "
            "Shorten the script, or set a time limit."
        )
