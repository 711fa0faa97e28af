"""Writes nothing while a translation is faulty."""

import sys

from .checks import faults_in
from .files import FOLDER, TRANSLATED, generated, is_english, merged

try:
    files = {language: merged(language) for language in TRANSLATED}
except OSError as error:
    sys.exit(f"{error}. Each language needs its .po file in {FOLDER}, made from template.pot.")
if faults := [f"{name}.po: {fault}" for name, file in files.items() for fault in faults_in(file)]:
    sys.exit("\n".join(faults))
for path, contents in generated().items():
    path.write_bytes(contents)
for language, file in files.items():
    if not is_english(language) and (
        left := len(file.untranslated_entries() + file.fuzzy_entries())
    ):
        print(f"{language}.po has {left} texts to translate. Until then, they stay English.")
