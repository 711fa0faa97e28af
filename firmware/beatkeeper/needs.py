"""The modules that come and go, each with those that it needs first. `make words` writes this."""

TABLE = b"""
graphics.cards: graphics.notation
graphics.notation: graphics.note_glyphs rules.grouping
graphics.note_glyphs:
hardware.pio_start: hardware.tone_program
hardware.tone_program:
needs:
play.all_answer: play.dealt play.marks
play.chant_only: play.game
play.clock:
play.correction: play.order rules.referee
play.dealt: play.game play.order rules.dealer rules.shuffler rules.values
play.game: play.kind play.real_cards
play.history:
play.kind: play.history play.match
play.limits: setting_table
play.marks:
play.match: play.clock rules.referee rules.seating
play.new_game: play.limits play.match rules.decks rules.levels
play.order:
play.real_cards:
play.refereed: play.game play.replay
play.replay: play.correction play.history play.match play.real_cards
practice.drill: practice.record
practice.ideas: rules.values
practice.questions: practice.ideas practice.taps rules.shuffler
practice.record: practice.ideas
practice.taps: rules.values
rules.dealer: rules.war
rules.decks: rules.values
rules.grouping: rules.values
rules.levels:
rules.numbering:
rules.packed_deck: rules.values
rules.referee: rules.war
rules.seating:
rules.shuffler:
rules.values:
rules.war:
saves.card_order:
saves.config_reader: rules.packed_deck setting_table
saves.deck_packing: rules.packed_deck
saves.drill_file: practice.drill
saves.reader: play.game play.replay rules.decks rules.levels saves.card_order saves.version3
saves.results: play.marks play.match
saves.version1: saves.card_order
saves.version3:
saves.writer: play.game play.order saves.card_order
screens.menus.contents: play.match screens.menus.gate screens.menus.menu screens.menus.rows
screens.menus.gate: screens.menus.sub_screen
screens.menus.labels: setting_table
screens.menus.menu: play.limits screens.menus.labels screens.menus.sub_screen screens.menus.tap_tempo screens.voice
screens.menus.rows: setting_table
screens.menus.sub_screen:
screens.menus.tap_tempo: setting_table
screens.play.all_answer: screens.play.dealt
screens.play.breaks: screens.play.table
screens.play.call: screens.play.chant screens.play.who_tied
screens.play.chant: screens.play.table
screens.play.chant_only: screens.play.in_play screens.play.thinking screens.play.war
screens.play.deal: screens.play.breaks
screens.play.dealt: graphics.cards screens.play.in_play
screens.play.forecast: play.match
screens.play.hand_over: screens.play.interlude screens.play.orders
screens.play.in_play: screens.play.call screens.play.interlude screens.play.tie
screens.play.interlude: screens.play.table
screens.play.orders: play.correction screens.play.wording
screens.play.pause: screens.play.orders screens.play.table
screens.play.refereed: screens.play.hand_over screens.play.in_play screens.play.under_order
screens.play.resuming: screens.play.war
screens.play.scores: graphics.notation play.marks screens.play.standings
screens.play.setup: play.limits
screens.play.standings: screens.play.breaks screens.play.orders
screens.play.table: play.game screens.play.forecast
screens.play.thinking: screens.play.interlude
screens.play.tie: screens.play.table
screens.play.under_order: screens.play.call screens.play.orders screens.play.resuming screens.play.thinking
screens.play.war: screens.play.interlude screens.play.wording
screens.play.who_tied: screens.play.table
screens.play.wording: play.game
screens.practice.keep_beat: practice.taps screens.practice.tapping
screens.practice.longer: graphics.notation practice.questions screens.practice.question
screens.practice.question: screens.voice state.practising
screens.practice.rest: graphics.notation rules.decks rules.levels screens.practice.question
screens.practice.tap_it: practice.questions screens.practice.tapping screens.tools.hear
screens.practice.tapping: screens.practice.question
screens.tools.about: screens.menus.sub_screen
screens.tools.by_number: rules.decks rules.levels rules.numbering screens.tools.judge
screens.tools.hear: graphics.cards screens.voice
screens.tools.judge: screens.menus.sub_screen screens.tools.hear
screens.tools.lesson: screens.menus.menu screens.menus.rows state.lesson
screens.tools.metronome: play.clock screens.tools.metronome_bars screens.tools.metronome_options
screens.tools.metronome_bars:
screens.tools.metronome_options: screens.menus.menu screens.menus.rows
screens.tools.players: play.match screens.menus.gate
screens.tools.practice: screens.menus.menu state.practising
screens.tools.recount: screens.menus.gate
screens.tools.selftest: screens.menus.gate screens.menus.menu
screens.voice:
setting_table:
state.lesson: saves.writer setting_table state.practising
state.practising: saves.drill_file saves.results
state.start:
"""
