"""The six steps in which rhythm is taught, and the deck that goes with each."""

# The cells that each step adds. A cell is whole beats, and those of 6/8 are dotted quarters.
# The decks are made from these, so they must never change.
_CELLS = (
    "q, e e",
    "qr",
    "h, w, hr, wr, h.",
    "s s s s, e s s, s s e",
    "e q e, q. e, e. s",
    "e3 e3 e3, q~ e e, e e~ e e, q., e e e, q e, e q, q.r",
)
# For Time War, 50 cards of one to six quarter notes. A letter is a cell: "a" is the first above.
_DECKS = (
    (
        b"b b b b b bb bb bb bbb bbb bbbb bbba bbbaa bbab bbab bbaa ba ba babba baaba baaba "
        b"baaaba baaaba baaaa baaaab a a a a ab ab ab ab abb abbb abbba aba aba aba ababaa "
        b"abaaba aabaa aabaa aabaab aaa aaa aaab aaabba aaabab aaaa"
    ),
    (
        b"bbca babcc bacbb bc bc bc bca bcac bccba bccaba abcbc abccb aaacab ac ac acbc acbcb "
        b"acbca acabbc acc acc acc accabb accc accc c c c c c c c c c cb cbb cbbcac cbcc ca cac "
        b"cc cc ccb ccbbac ccba ccabc ccc cccbca cccaaa cccc"
    ),
    (
        b"b b b bh bf bg bg d d d d d d dhb dc dc h h hd hf hc f f f fa fadc fg a a a a ad af ae "
        b"c c cdbb cda cdc e e e ed ef ec g gb gba gd gf"
    ),
    (
        b"bkj j j jjb jhak ja jaka jai jck jkc dai dcjd dcic hfk aaaaia aaaiaa aakd akf aih "
        b"caaaj caic cih k k k k kb kj kj kdb kfdc ka ka kaba kaad kka kkg i i i ib ij ih iab "
        b"iafa iaaaaa ic icf ick ei"
    ),
    (
        b"bnafa bcm l l l lb lbfa lj lj ln lnb lnm ldl lfb labca lai lmj lc lk lia n n n n n n n "
        b"n n nn nn nn nn nd nhm nkd dna fnb fim aln alaj anfk aadl m mn mala malc maak in imaa"
    ),
    (
        b"q q q qn qha qf qa qg lpn nqa naq napn o o o o o o o o o oq ol oj on odb oh of oa oah "
        b"oig hao fqab fon fp abqa abapa acjp mq coo caaoa p p p pa pe ip ep go goa"
    ),
)
_FIRST = 0x61


def cells_of(step: int) -> list[str]:
    """Its own come last."""
    return [cell for cells in _CELLS[:step] for cell in cells.split(", ")]


def metres_of(step: int) -> list[str]:
    if step == len(_CELLS):
        return ["6/8", "4/4"]
    return ["4/4", "2/4"] + ["3/4"] * (step >= 3)


def step_deck(step: int) -> list[str]:
    cells = cells_of(step)
    return [" ".join([cells[code - _FIRST] for code in card]) for card in _DECKS[step - 1].split()]
