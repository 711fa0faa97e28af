"""`make test-released`: runs each release's own tests against this checkout's code."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .commits import RELEASES, ROOT, extract

# Private names were never offered. So that the tests beside them can run, they are given today's.
_RENAMED = {
    "from beatkeeper._play.moves import Moves": "from beatkeeper.play import replay as Moves",
    '"_correct"': '"correct"',
    "beatkeeper._modes import Modes": "beatkeeper.state.loader import Loader as Modes",
    "beatkeeper._": "beatkeeper.",
    "rules._": "rules.",
    "beatkeeper_tools._cache": "beatkeeper_tools.common.cache",
    "beatkeeper_tools._decks": "beatkeeper_tools.decks.built_in",
    "beatkeeper_tools._uf2": "beatkeeper_tools.install.uf2",
    "._web": ".web",
    "Card, _numbered": "Card, numbered as _numbered",
    **{f"._{name}": f".{name}" for name in ("board_files", "erase", "flow", "slowness", "spare_")},
    '"_compiled", functools.cache(build._compiled)': '"bytecode", build.bytecode',
}

_ITS_TREE = "They check the release's own folders or docs."

# By release and reason: the files, or the beginnings of the tests' names, that are not run.
# Today's own tests cover the same ground.
LEFT_OUT = {
    "8f34620": {
        _ITS_TREE: "test_docs.py test_imports.py",
        "They expect words, rows, sounds or a version number that have since changed.": """
            device/test_clock.py::test_heats_deal_everyone_back_in
            device/test_clock.py::test_undo_takes_back_the_win_of_a_heat
            device/test_music.py::test_the_judge_reaches_every_note
            device/test_music.py::test_the_judge_shows_notation
            device/test_play.py::test_worked_ruling_by_the_buttons[war-False-before0
            device/test_power.py::test_after_a_cut_a_new_game_is_one_step_away
            device/test_power.py::test_files_saved_in_format_1_open_whole
            device/test_small_hands.py
            device/test_settings.py::test_the_lock_hides_every_setting
            device/test_timing.py::test_about_shows_the_worst_lateness
            tools/test_run.py::test_the_transcript_tells_the_story_in_order
        """,
        "They expect an editor to change its setting before PLAY is pressed.": """
            device/test_settings.py::test_a_config_applies_once_for_each_install
            device/test_settings.py::test_every_setting_can_be_changed
            device/test_settings.py::test_rules_changed_at_the_deal_apply_to_it
        """,
        "They expect the box to write format 1.": """
            device/test_power.py::test_a_bad_file_gives_a_notice_and_is_kept_aside[<lambda>-too
            device/test_power.py::test_a_game_that_makes_no_sense_is_treated_as_damaged
            device/test_power.py::test_saves_are_small
        """,
        "They expect lower limits, or a value, that have since been corrected.": """
            real/test_unix_micropython.py
            tools/test_deck.py::test_a_bad_deck
            tools/test_judge.py::test_a_rhythms_total[quaver
            tools/test_judge.py::test_bad_cards[cards8
        """,
        "They expect a short stall to drop beats, or the Pico's own LED to be refused.": """
            device/test_timing.py::test_a_stall_drops
            tools/test_config_file.py::test_a_bad_config_is_refused_before_any_board_is_sought[[pins]\\nled
        """,
        "It expects a press to score although it cannot be told from noise.": """
            device/test_timing.py::test_a_30_ms_press_inside_a_stall_is_not_lost
        """,
    },
    "eaa0b6c": {
        _ITS_TREE: "test_docs.py::test_every_link test_docs.py::test_each_screen test_imports.py",
        "They expect an order to name a giver. Today's tests play the same scripts.": """
            device/test_late_calls.py
            device/test_players.py
            device/test_saves.py::test_files_of_later_versions_open_whole[correction]
        """,
        "They expect other words, or that holding PLAY leaves the metronome's options.": """
            device/test_music.py::test_the_judge_shows_notation
            device/test_settings.py::test_the_lock_hides_every_setting
            device/test_small_hands.py
            tools/test_deck_sheets.py::test_numbers_under_an_unknown_heading
        """,
        "They expect marks for sitting still, or a game to go on into the next lesson.": """
            device/test_all_answer.py::test_a_deserted_table
            device/test_all_answer.py::test_a_double_press
            device/test_all_answer.py::test_every_seat_is_marked
            device/test_all_answer.py::test_the_last_twenty_games
            device/test_saves.py::test_files_of_later_versions_open_whole[all-answer]
        """,
        "They know no parts of a lesson, and no accents.": """
            device/test_accepted_files.py::test_any_accepted_deck_and_config
            device/test_settings.py::test_every_setting_can_be_changed_and_survives_a_power_cut[part
            device/test_settings.py::test_every_setting_can_be_changed_and_survives_a_power_cut[metronome_acc
        """,
        "They expect the box to write a game in format 3, or results in format 2.": """
            device/test_all_answer.py::test_results_that
            real/test_emulated_pico.py
            device/test_bad_files.py::test_a_bad_file_gives_a_notice_and_is_kept_aside[<lambda>-too
            device/test_saves.py::test_a_new_version_of_one_file
            device/test_saves.py::test_files_of_version_1_open_whole[True
        """,
        "They expect a stall to make a beat late, or the timing of the loop that did so.": """
            device/test_timing.py::test_a_stall_drops
            device/test_timing.py::test_about_shows_the_worst_lateness
            test_docs.py::test_the_moving_picture
        """,
        "They know no loud voice, and no spare file on a Pico 2.": """
            device/test_settings.py::test_every_setting_can_be_changed_and_survives_a_power_cut[loud
            test_docs.py::test_the_settings_page
            tools/test_uf2.py::test_a_boards_image_is_fetched_once
            tools/test_uf2.py::test_the_board_and_the_place_for_its_files_come_from_the_image[pico2
        """,
        "They know no languages, and no first deck.": """
            device/test_settings.py::test_every_setting_can_be_changed_and_survives_a_power_cut[language
            test_docs.py::test_the_ready_made_decks_have_todays_cards_and_numbers[first
        """,
        "They expect the refusal of what is now read.": """
            tools/test_config_file.py::test_a_bad_config_is_refused_before_any_board_is_sought[[pins]\\nled
            tools/test_deck_sheets.py::test_a_bad_workbook[sheets2
            tools/test_rhythm_text.py::test_what_cannot_be_read[ta
        """,
    },
}


def passes(release: str, options: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        extract(release, folder)
        for code in ("firmware", "tools/beatkeeper_tools", "tools/beatkeeper_dev"):
            shutil.rmtree(folder / code)
            shutil.copytree(ROOT / code, folder / code)
        for path in folder.glob("host_tests/**/*.py"):
            source = path.read_text("utf-8")
            for private, today in _RENAMED.items():
                source = source.replace(private, today)
            path.write_text(source, "utf-8")
        skipping = [
            f"--{'deselect' if '::' in test else 'ignore'}=host_tests/{test}"
            for tests in LEFT_OUT.get(release, {}).values()
            for test in tests.split()
        ]
        search_path = os.pathsep.join(str(folder / code) for code in ("firmware", "tools"))
        return not subprocess.call(
            [
                sys.executable,
                "-m",
                "pytest",
                "-q",
                "-n",
                "auto",
                "--dist=worksteal",
                *skipping,
                *options,
            ],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": search_path},
        )


if __name__ == "__main__":
    if failed := [release for release in RELEASES if not passes(release, sys.argv[1:])]:
        sys.exit(f"The tests of {' and '.join(failed)} fail on this checkout.")
