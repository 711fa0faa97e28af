"""`beatkeeper run`: a button script, in virtual time."""

import json
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from ..common.errors import UserError
from ..common.textfile import check_outputs, output_file, write_output
from ..install.data_files import data_files
from ..install.provision import inputs_of
from ..sim import picture, sound
from ..sim.cues import Cue, actions_for
from ..sim.folder import named_folder, saved_box
from ..sim.memory import MemoryFiles
from ..sim.own_tools import read_tools
from ..sim.script import MOST_HOURS, least_ms, read_script
from ..sim.simulator import Simulator
from ..sim.transcript import Transcript

if TYPE_CHECKING:
    from ..sim.rig import Action

MOST_RECORDED_MINUTES = 30


def main(arguments: Namespace) -> int:
    steps = read_script(arguments.script)
    _check_length(arguments, least_ms(steps) * 1000)
    saved, inputs = {}, [arguments.script, *arguments.tool]
    if arguments.data:
        saved = saved_box(source := named_folder(arguments.data))
        inputs += [source, *(source / name for name in saved)]
    check_outputs(_outputs(arguments), *inputs)
    files = saved | data_files(*inputs_of(arguments))
    simulator = Simulator(MemoryFiles(files), seed=arguments.seed or 0)
    simulator.board.tools.contents = read_tools(arguments.tool)
    perform(simulator, steps, arguments)
    if arguments.json:
        print(json.dumps(simulator.report()))
    return 0


def perform(simulator: Simulator, steps: "Iterable[Action | Cue]", arguments: Namespace) -> None:
    """Switch on and carry the steps out, with the transcript and recordings asked for."""
    check_outputs(_outputs(arguments), arguments.config, arguments.deck)
    transcript = None if arguments.json else Transcript(simulator, print)
    film = picture.Film(simulator) if arguments.gif else None

    def look() -> None:
        if transcript:
            transcript.look()
        if film:
            film.look()

    simulator.board.on_i2c = look if transcript or film else None
    simulator.boot()
    for step in steps:
        if transcript and isinstance(step, Cue):
            transcript.step(step)
        for action in actions_for(step, simulator):
            if transcript:
                transcript.step(action)
            simulator.do(action)
            _check_length(arguments, simulator.board.now_us)
        if isinstance(step, Cue) and simulator.board.now_us > MOST_HOURS * 3_600_000_000:
            raise UserError(
                f"{step.line}: it has run over the limit of {MOST_HOURS} hours. Split it."
            )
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


def _outputs(arguments: Namespace) -> list[Path]:
    return [path for path in (arguments.png, arguments.gif, arguments.wav) if path]


def _check_length(arguments: Namespace, micros: int) -> None:
    if (arguments.gif or arguments.wav) and micros > MOST_RECORDED_MINUTES * 60_000_000:
        raise UserError(
            f"--gif and --wav record at most {MOST_RECORDED_MINUTES} minutes. "
            "Shorten the script, or set a time limit."
        )
