//! Positions as people type them.

use std::path::PathBuf;

use mines_engine::format::{Count, Sketch, read_position};
use mines_engine::{Board, Cell, Dealer, FirstClick, Game, Rng, Spec, Stream};
use mines_solver::Solver;
use mines_solver::reading::{Hints, Note, Settled, settle};

fn hints(legend: &str, count: Option<Count>) -> Hints {
    let mut hints = Hints::default();
    (hints.legend, hints.count) = (legend.parse().unwrap(), count);
    hints
}

fn read_with(text: &str, hints: &Hints) -> Result<Settled, String> {
    settle(&Sketch::read(text.as_bytes()).map_err(|error| error.to_string())?, hints)
        .map_err(|error| error.to_string())
}

/// The position on one line, or the error.
fn read(text: &str) -> String {
    read_with(text, &Hints::default())
        .map_or_else(|error| error, |settled| settled.position().trim().replace('\n', " "))
}

#[test]
fn many_notations_give_one_position() {
    for text in [
        "01F?\n012?\n001?\n",
        "0 1 * #\n0 1 2 #\n0 0 1 #",
        ". 1 ! x\r\n. 1 2 x\r\n. . 1 x\r\n",
        "01M-\n012-\n001-\n",
        "0 1 x ?\n\n0 1 2 ?\n\n0 0 1 ?\n",
        "0 1 F ?\n 0 1 2  ?\n0 0 1 ?\n",
        "| 1F#|\n| 12#|\n|  1#|\n",
        "0,1,F,\n0,1,2,\n0,0,1,\n",
        "\tA\tB\tC\tD\n1\t0\t1\tF\t\n2\t0\t1\t2\t\n3\t0\t0\t1\t\n",
        "[0][1][F][ ]\n[0][1][2][ ]\n[0][0][1][ ]\n",
        "[[0, 1, 'F', -1], [0, 1, 2, -1], [0, 0, 1, -1]]",
        "[\n [\"B\",\"1\",\"M\",\"E\"],\n [\"B\",\"1\",\"2\",\"E\"],\n [\"B\",\"B\",\"1\",\"E\"]\n]\n",
        "Stuck here, any help?\n```text\n0 1 F ?\n0 1 2 ?  <- this one\n0 0 1 ?\n```\nThanks!\n",
        "> 0 1 \\* ?\n> 0 1 2 ?\n> 0 0 1 ?\n",
        "\x1b[1m0\x1b[0m 1 F ?\n0 1 2 ?\n0 0 1 ?\n",
        "0️⃣1️⃣🚩⬜\n0️⃣1️⃣2️⃣⬜\n0️⃣0️⃣1️⃣⬜\n",
        "⬛1️⃣🚩🟦\n⬛1️⃣2️⃣🟦\n⬛⬛1️⃣🟦\n",
        ":zero::one::bomb::blue_square:\n:zero::one::two::blue_square:\n:zero::zero::one::blue_square:",
        "０１Ｆ？\n０１２？\n００１？\n",
        "|   | A | B | C | D |\n|---|:-:|---|---|---|\n| 1 | 0 | 1 | F | ? |\n| 2 | 0 | 1 | **2** | ? |\n| 3 | 0 | 0 | 1 | ? |\n",
        "| | | | |\n|-|-|-|-|\n|0|1|F|-|\n|0|1|2|-|\n|0|0|1|-|\n",
        "0|1|F|?\n-|-|-|-\n0|1|2|?\n0|0|1|?\n",
        "┌───┬───┬───┬───┐\n│   │ 1 │ ⚑ │ ■ │\n├───┼───┼───┼───┤\n│   │ 1 │ 2 │ ■ │\n├───┼───┼───┼───┤\n│   │   │ 1 │ ■ │\n└───┴───┴───┴───┘\n",
        "    a b c d\n  +---------+\n1 |   1 F # |\n2 |   1 2 # |\n3 |     1 # |\n  +---------+\n",
        "3 0 1 F ? 3\n2 0 1 2 ? 2\n1 0 0 1 ? 1\n  a b c d\n",
        "   0123\n0: 01F_\n1: 012_\n2: 001_\n",
        "y/x 1 2 3 4\nA   0 1 F .\nB   0 1 2 .\nC   0 0 1 .\n",
        "   0 1 2 3\n0    1 F #\n1    1 2 #\n2      1 #\n",
        "3 4\n01F?\n012?\n001?\n",
        "```0 1 F ?\n0 1 2 ?\n0 0 1 ?```",
        "<pre>01F?<br>\n012?<br>\n001?</pre>",
        "[code]01F?\n012?\n001?[/code]",
        "// 0 1 F ?\n// 0 1 2 ?\n// 0 0 1 ?\n",
        "# 0 1 F ?\n# 0 1 2 ?\n# 0 0 1 ?\n",
        "######\n#01F?#\n#012?#\n#001?#\n######\n",
        "board = [[0, 1, 'F', None],\n  [0, 1, 2, None],\n  [0, 0, 1, None]]\n",
        "array([[ 0,  1, -2, -1],\n       [ 0,  1,  2, -1],\n       [ 0,  0,  1, -1]])\n",
        r#"["01F?", "012?", "001?"]"#,
        r"01F?\n012?\n001?",
        "(0)(1)(F)( )\n(0)(1)(2)( )\n(0)(0)(1)( )\n",
        "01F?/012?/001?",
        "0,1,F,?;0,1,2,?;0,0,1,?",
        "[0, 1, -2, -1], [0, 1, 2, -1], [0, 0, 1, -1]",
        "text = \"\"\"01F?\n012?\n001?\"\"\".split()",
        "rows:\n  - [0, 1, -2, -1]\n  - [0, 1, 2, -1]\n  - [0, 0, 1, -1]\n",
        "/// .1F#\n/// .12#\n/// ..1#\n",
        "-- 0 1 F ?\n-- 0 1 2 ?\n-- 0 0 1 ?\n",
        "||0||1||F|| ||\n||0||1||2|| ||\n||0||0||1|| ||\n",
        "? - unknown\n01F?\n012?\n001?\nF = flag, 9 = mine\n",
        "    1   2   3   4\n  |   |   |   |   |\n1 | 0 | 1 | F |   |\n  |___|___|___|___|\n2 | 0 | 1 | 2 |   |\n3 | 0 | 0 | 1 |   |\n",
        "Row 1: 0 1 F ?\nRow 2: 0 1 2 ?\nRow 3: 0 0 1 ?\n",
        "⓪①⚑■\n⓪①②■\n⓪⓪①■\n",
        "|0|1|F|?|\n  \n|0|1|2|?|\n|0|0|1|?|\n",
    ] {
        assert_eq!(read(text), "4x3 01FH 012H 001H", "{text}");
    }
}

#[test]
fn a_list_is_read_whatever_stands_around_it() {
    for text in [
        "array([[ 0,  1, -2, -1],\n       [ 0,  1,  2, -1],\n       [ 0,  0,  1, -1]], dtype=int8)",
        "Array([[[ 0.,  1., -2., -1.], [0., 1.,\n 2., -1.], [0., 0., 1., -1.]]], dtype=float32)",
        "[[np.int8(0), np.int8(1), 'F', None], [0, 1, 2, None], [0, 0, 1, None]]",
        r#"Input: b = [["B","1","M","E"],["B","1","2","E"],["B","B","1","E"]], click = [2,0]"#,
        r#"{"seen": [[0,1],[1,1]], "cells": [[0,1,"flag",null],[0,1,2,null],[0,0,1,null]]}"#,
        "problem(a,\n  [[0,1,f,_], % it's the top (row 0)\n   [0,1,2,_],\n   [0,0,1,_]]).",
        "char[][] b = {{'0','1','F','#'},{'0','1','2','#'},{'0','0','1','#'}};",
        "(solve '((0 1 F ?) (0 1 2 ?) (0 0 1 ?)))",
        "[[0;1;-2;-1];[0;1;2;-1];[0;0;1;-1]]",
        "M = [0 1 9 NaN; 0 1 2 NaN; 0 0 1 NaN]",
        "r = 3;\nc = 4;\ngame = array2d(1..r, 1..c, [\n 0,1,F,X,\n 0,1,2,X,\n 0,0,1,X,\n]);",
        "[[b'0' b'1' b'F' b'?']\n [b'0' b'1' b'2' b'?']\n [b'0' b'0' b'1' b'?']]",
        "[[[0], [1], [11], [10]], [[0], [1], [2], [10]], [[0], [0], [1], [10]]]",
        r#"{"position": [[0, 1, "\u2691", "\u25a0"], [0, 1, 2, "\u25a0"], [0, 0, 1, "\u25a0"]]}"#,
        "obs = [[0,1,-2,-1],[0,1,2,-1],[0,0,1,-1]]\nmask = [[0,0,0,1],[0,0,0,1],[0,0,0,1]]",
        "[list('01F?'), list('012?'), list('001?')]",
        "0.0e+00 1.0e+00 -2.0e+00 -1.0e+00\n0.0e+00 1.0e+00 2.0e+00 -1.0e+00\n0.0e+00 0.0e+00 1.0e+00 -1.0e+00",
    ] {
        assert_eq!(read(text), "4x3 01FH 012H 001H", "{text}");
    }
}

#[test]
fn what_could_be_cells_is_kept() {
    for (text, expected) in [
        ("[11   ]\n[.2111]\n[.....]\n", "5x3 11000 H2111 HHHHH"),
        ("11   \n.2111\n.....\n", "5x3 11000 H2111 HHHHH"),
        ("[  1..]\n[  12.]\n[   1.]\n", "5x3 001HH 0012H 0001H"),
        ("\" 1..\",\n\" 12.\",\n\"  1.\"\n", "4x3 01HH 012H 001H"),
        ("0,1,2,3\n1,?,1,.\n2,?,1,.\n", "3x2 H10 H10"),
        (" │1234│\n—│————│\n1│//1.│\n2│//11│\n—│————│\n", "4x2 001H 0011"),
        ("//1.\n//11\n", "4x2 001H 0011"),
        ("???\n121\n---\n", "3x3 HHH 121 000"),
        ("a b c\n1 2 1\n0 0 0\n", "3x3 HHH 121 000"),
        (".1Ax\n12Bx\nDECx\n", "4x3 01HH 12HH HHHH"),
        ("0111\n01cc\ncfcc\n", "4x3 0111 01HH HFHH"),
        ("grid =\n0 1 ?\n0 1 ?\nok\n", "3x2 01H 01H"),
        ("  0 1 2\n0 | 0 | 1 |   |\n1 | 0 | 1 |   |\n2 | 0 | 1 |   |\n", "3x3 01H 01H 01H"),
        ("  | 1 | ?\n  | 1 | ?\n  | 1 | 1\n", "3x3 01H 01H 011"),
        ("rows = \"   \"\n  \"111\"\n  \"###\" // done\n", "3x3 000 111 HHH"),
        ("Sheet,,,\n,,,\n0,1,2,3\n1.0,?,1,.\n2.0,?,1,.\n", "3x2 H10 H10"),
        ("ccf\nfc2\n1ff\n", "3x3 HHF FH2 1FF"),
        (",,,\n,,1,\n,,,\n1,,,\n", "4x4 HHHH HH1H HHHH 1HHH"),
        ("[['#','#','#'], [' ',' ',' '], ['#',1,'#'], [1,'#','#']]", "3x4 HHH 000 H1H 1HH"),
        ("…1\n…1\n", "4x2 HHH1 HHH1"),
        ("?1\n?211\n????\n", "4x3 H100 H211 HHHH"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn blank_cells_make_no_axis_and_no_margin() {
    let table = "|A|B|C|D|E|\n|-|-|-|-|-|\n| | |1| | |\n|1|2| | | |\n|0|1| |F|1|\n|0|1| | |F|\n|0|1| | |2|\n";
    assert_eq!(read(table), "5x5 HH1HH 12HHH 01HF1 01HHF 01HH2");
    assert_eq!(read("|0|1|2|\n|-|-|-|\n| | | |\n| | | |\n|1| | |\n"), "3x3 HHH HHH 1HH");
    assert_eq!(read("#.#\n#1#\n#1#\n"), "3x3 H0H H1H H1H");
    for trimmed in ["0 0 2 F   F\n0 0 3 F 5\n0 0 2 F F\n", "      F\n   1   \n      F\n"] {
        assert!(read_with(trimmed, &Hints::default()).is_err(), "{trimmed}");
    }
}

#[test]
fn a_wrong_flag_changes_neither_the_reading_nor_the_count() {
    for (text, expected) in [
        (". 1 F ?\n. 2 F ?\n. 1 F ?\n", "4x3 01FH 02FH 01FH"),
        ("2 mines\n0 1 * #\n0 2 * #\n0 1 * #\n", "4x3x2 01FH 02FH 01FH"),
        ("0 1 x ?\n0 2 x ?\n0 1 ? ?\n", "4x3 01FH 02FH 01HH"),
        ("0 1 ?\n0 1 F\n0 1 ?\n0 1 ?\n", "3x4 01H 01F 01H 01H"),
        ("0 F 1 .\n", "4x1 0F1H"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    assert!(read(&format!("0F???????\n{}", "?????????\n".repeat(8))).starts_with("9x9x10 0FH"));
}

#[test]
fn a_row_of_dashes_may_be_covered_cells() {
    for text in ["121\n---\n", "1 2 1\n- - -\n", "|1|2|1|\n|-|-|-|\n", "-----\n1 2 1\n- - -\n-----\n"] {
        assert_eq!(read(text), "3x2 121 HHH", "{text}");
    }
}

#[test]
fn a_line_that_could_be_a_rule_or_the_only_zeros_needs_a_legend() {
    let text = "# * 3 *\n# # * 2\n# # # 1\n_ _ _ _\n";
    assert!(read(text).contains("could be a row or a rule"), "{}", read(text));
    assert_eq!(read_with(text, &hints("_=0", None)).unwrap().position(), "4x4\nHF3F\nHHF2\nHHH1\n0000\n");
    assert_eq!(read("0 1 ?\n1 2 ?\n? ? ?\n_ _ _\n"), "3x3 01H 12H HHH");
}

#[test]
fn padding_and_rare_meanings_count_where_nothing_else_fits() {
    assert_eq!(read("001  \n112  \n     \n"), "5x3 001HH 112HH HHHHH");
    assert_eq!(read("1\t1\t\n\t\t\n"), "3x2 11H HHH");
    assert_eq!(read("1 1 ?  \n? ? ?  \n       \n"), "3x2 11H HHH");
    assert_eq!(read("**1.\n**1.\n"), "4x2 HH10 HH10");
}

#[test]
fn whatever_we_print_is_read() {
    for (text, expected) in [
        ("   0 1\n0  S #\n1  # #\nMines left: 1. Start at 0,0.\n", "2x2x1 HH HH"),
        ("   0 1 2\n0  # # #\nMines left: 2.\n   0 1 2\n0  F 1 #\nMines left: 0.\n", "3x1x1 F1H"),
        ("     0   1   2   3   4\n0  50%   1 50%  0%   *\nMines: 4,0\n", "5x1 H1HHH"),
        (
            "Move Risk Win\n3,0  0% 100%\n4,0  0% 100%\n\n     0   1   2   3   4\n0  50%   1 50%  0%  0%\n",
            "5x1 H1HHH",
        ),
        ("    0  1  2  3  4  5\n0  50  1 50  +  +  +\n", "6x1 H1HHHH"),
        ("Mines: 4x2x2, from a file.\n   0 1 2 3\n0  . 1 @ X\n1  . 1 # *\nYou lost.\n", "4x2x2 01HH 01HH"),
        (
            "  Mines  3x3x1, from a file  1 left\n\n      + 0  1  2 + With help\n     0|         | won 0 of 1\n     \
             1| 1  1  1 | 0% (0-79%)\n     2|[#] #  # |\n      +---------+\n\n? keys  n new game\n",
            "3x3x1 000 111 HHH",
        ),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn the_count_comes_from_the_user_the_text_or_the_size() {
    let grid = "F 1 ? ?\n1 1 ? ?\n";
    for caption in [
        "2\n",
        "2\n\n",
        "4x2x2\n",
        "2 4 2\n",
        "Mines: 2\n",
        "There are 2 mines in total.\n",
        "1 mine left\n",
        "# mines=2\n",
        "mine_count = 2\n",
        "width=4 height=2 mines=2\n",
    ] {
        assert_eq!(read(&format!("{caption}{grid}")), "4x2x2 F1HH 11HH", "{caption}");
    }
    assert_eq!(read(&format!("I see 2 mines on the right\n{grid}")), "4x2 F1HH 11HH");
    let mines = |count| read_with(&format!("1 mine\n{grid}"), &hints("", Some(count))).unwrap().view.mines();
    assert_eq!([mines(Count::Total(2)), mines(Count::Left(2))], [2, 3]);

    let beginner = read_with(&format!("1????????\n{}", "?????????\n".repeat(8)), &Hints::default()).unwrap();
    assert!(beginner.has_count && beginner.notes.contains(&Note::Preset(Spec::BEGINNER)));
    let too_dense = "?????????\n?8??8??8?\n?????????\n".repeat(3);
    assert!(!read_with(&too_dense, &Hints::default()).unwrap().has_count);
}

#[test]
fn readings_that_fit_and_differ_need_a_legend() {
    let text = ". 1 x\n";
    assert_eq!(
        read(text),
        "it can be read in 2 ways that fit its numbers: '.=covered,x=flag' or '.=0,x=covered'"
    );
    assert_eq!(read_with(text, &hints("x=covered", None)).unwrap().position(), "3x1\n01H\n");
    assert_eq!(read_with("a 1 b", &hints("a=covered b=covered", None)).unwrap().position(), "3x1\nH1H\n");
}

#[test]
fn slips_are_refused_and_never_read_another_way() {
    for (text, cause) in [
        ("0 1 ? ?\n0 1 ?\n", "line 2: this row has 3 cells, but the grid is 4 wide"),
        ("0 1 ? ?\n0 1   ?\n", "its rows have gaps"),
        ("01??\n0l??\n", "\"l\" at 1,1 is no known symbol"),
        (". 3 ?\n. 3 ?\n", "unless the legend is '.=covered,?=covered'"),
        ("0 1 ?\n\n0 1 ?\n0 1 ?\n", "line 3: a second grid starts here"),
        ("3x1x1\nH1H\n1HH\n", "line 3: \"1HH\" is a row too many"),
        ("Mines: 9x9x10\n0 1 ?\n0 1 ?\n", "not the size that the text gives"),
        ("5 mines\n0 1 ?\n0 1 ?\n", "can hold at most 1 mines"),
        ("*...\n....\n.*.*\n", "this is a file of boards"),
        ("{\"format\":\"mines-statistics\"}", "this is a player's statistics"),
        ("Board: 0 1 ?\n0 1 ?\n0 1 ?\n", "line 1: this seems to be a row with words beside it"),
        ("Board: [0, 1, None]\n[0, 1, None]\n[0, 1, None]\n", "line 1: this seems to be a row"),
        ("1?1\n111\n... what now\n", "line 3: this seems to be a row"),
        ("hmm\nx x x\n1 2 x\n0 1 x\n", "line 1: this could be a word or a row"),
        ("11c\n\nccc\n\n3cc\n\nffc\nhelp me\n", "line 7: this seems to be a row"),
        ("0 1 ? # top\n0 1 ? # bottom\n", "could be a cell or start a comment"),
        ("[[0, 1, -1], [0, 1, -1], last]", "\"last\" in this list is no row"),
        ("[1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]", "this list is flat"),
        ("01?\n01?\n01? what now\n", "line 3: this seems to be a row with words beside it"),
        (" 0  1 [F][ ]\n 0  1 [ ][ ]\n", "line 1: only some cells are in boxes"),
        ("[[0, 1, -1],\n [0, 1, -1],\n", "line 1: this list is never closed"),
        ("[[0 1 ... -1]\n [0 1 ... -1]]", "printed with ..."),
        ("[[0,1,-1],[0,1,-1]], [0,1,-1]]", "a row with words beside it"),
        ("in = [[0,1,-1],[0,1,-1]]\nout = [[0,1,-1],[0,1,1]]", "a second grid"),
        ("  1 ?\n  2 ?\n  1 ?\n", "could be cells or a margin"),
        ("a b c d\n1 1 1 1\n? ? ? ?\n", "could be an axis or cells"),
        ("# 1 ?\n# ? ?\n", "could be a cell or a margin"),
        ("  0 1 2\n0 0 1 ?\n1 0 1 ?\n\n2 0 1 ?\n", "a second grid"),
        ("0 1 ?      0 1 F\n0 1 ?      0 1 1\n", "gap"),
        ("  4 5 6\n3 0 1 ?\n4 0 1 ?\n5 0 1 ?\n", "axis"),
        ("[[0,1,0],[0,0,1],[0,0,0]]", "none of its cells is covered"),
        ("01???\n01?az\n01??q\n", "3 symbols are unknown"),
        ("Dear reader\n", "there is no position"),
        ("\x7fELF\x02\x01\x01\0secret", "this binary file holds no position"),
    ] {
        assert!(read(text).contains(cause), "{text}: {}", read(text));
    }
}

#[test]
fn stray_bytes_are_no_position_but_a_grid_in_an_old_encoding_is() {
    assert!(Sketch::read(b"h\xfa\xa3p\xf8?\x90").unwrap_err().to_string().contains("binary file"));
    let sketch = Sketch::read(b"0 1 \xb7\n0 1 \xb7\n").unwrap();
    assert_eq!(settle(&sketch, &Hints::default()).unwrap().position(), "3x2\n01H\n01H\n");
}

#[test]
fn real_games_are_never_misread_whatever_their_symbols() {
    let dealer = Dealer::new("7x6x8".parse().unwrap(), FirstClick::Opening, None).unwrap();
    let mut unsettled = 0;
    for (number, [covered, zero, flag]) in (0..300).zip(
        ["?.x", "x.!", ".0*", "#_M", "*0F", "-.X", "x0*", "# F"]
            .iter()
            .cycle()
            .map(|text| [0, 1, 2].map(|index| &text[index..=index])),
    ) {
        let deal = dealer.deal(1, number);
        let mut game = Game::new(deal.board);
        game.open(deal.start);
        let view = game.view().with_flags(&Solver::new().certain(game.view()).unwrap().mines);
        let rows = view.to_string().lines().skip(1).map(|row| format!("|{row}|\n")).collect::<String>();
        let text = rows.replace('0', zero).replace('F', flag).replace('H', covered);
        match read_with(&text, &hints("", Some(Count::Total(8)))) {
            Ok(settled) => assert_eq!(settled.view.to_string(), view.to_string(), "{text}"),
            Err(_) => unsettled += 1,
        }
    }
    assert!(unsettled < 6, "{unsettled}");
}

#[test]
fn without_a_count_only_the_numbers_prove_cells() {
    let view = read_position(b"6x2x2\n121HHH\nHHHHHH\n").unwrap();
    let certain = Solver::new().certain_without_count(&view).unwrap();
    let safe: Vec<_> = certain.safe.iter().collect();
    assert_eq!(safe, [Cell::new(3, 0), Cell::new(1, 1), Cell::new(3, 1)]);
    assert_eq!(certain.mines.iter().collect::<Vec<_>>(), [Cell::new(0, 1), Cell::new(2, 1)]);
}

#[test]
fn drawn_layouts_fit_and_follow_the_odds() {
    const DRAWS: usize = 4000;
    let view = read_position(b"5x3x4\nH1H2H\nHHHHF\nHHHHH\n").unwrap();
    let (mut solver, mut rng) = (Solver::new(), Rng::new(1, 0, Stream::Layout));
    let boards: Vec<_> = (0..DRAWS).map(|_| solver.draw_layout(&view, &mut rng).unwrap().unwrap()).collect();
    let fits = |board: &Board| {
        view.open().iter().all(|cell| !board.is_mine(cell) && view.number(cell) == Some(board.number(cell)))
    };
    assert!(
        boards
            .iter()
            .all(|board| fits(board) && board.spec() == view.spec() && view.flags().is_subset(board.mines()))
    );
    let odds = solver.odds(&view).unwrap();
    for cell in view.unknown().iter() {
        let share = boards.iter().filter(|board| board.is_mine(cell)).count() as f64 / DRAWS as f64;
        assert!((share - odds.mine_chance(cell).unwrap()).abs() < 0.03, "{cell}: {share}");
    }
}

fn case(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("MINES_CASES").expect("MINES_CASES names the folder")).join(name)
}

#[test]
#[ignore = "needs MINES_CASES"]
fn the_typed_samples_are_read() {
    let paths = std::fs::read_dir(case("typed")).unwrap().map(|entry| entry.unwrap().path());
    let texts: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt")).collect();
    assert!(texts.len() >= 8);
    for path in texts {
        let expected = std::fs::read_to_string(path.with_extension("mine")).unwrap();
        let read = |count| settle(&Sketch::open(&path).unwrap(), &hints("", count)).unwrap().position();
        assert_eq!(read(Some(Count::Total(6))), expected, "{path:?}");
        assert!(read(None).lines().skip(1).eq(expected.lines().skip(1)), "{path:?}");
    }
}

#[test]
#[ignore = "needs MINES_CASES"]
fn the_samples_that_were_once_misread_are_read() {
    for (name, rows) in [
        ("array-dtype.txt", "5x4 01HHH 123HH HH2HH HHHHH"),
        ("list-then-argument.txt", "5x4 12110 H2H21 122HH 001HH"),
        ("top-row-as-count.txt", "6x6 110000 H10000 H21111 HHHHHH HHHHHH HHHHHH"),
        ("blank-first-column.txt", "4x4 01HH 01HH 012H 001H"),
        ("float-array.txt", "4x4 01HH 01HH 12HH HHHH"),
        ("name-line.txt", "4x4 01HH 01HH 12HH HHHH"),
        ("prolog.pl", "4x4 1H2H HHHH H3H1 1HHH"),
        ("corner-zero.txt", "5x4 H1000 H2110 HHH21 HHHHH"),
        ("slash-zero.txt", "5x5 0001H 0012H 001HH 112HH HHHHH"),
        ("puzzle.mzn", "5x4 HH1H0 2HHHH HH3H1 1HHHH"),
        ("lettered.txt", "5x4 01HHH 01HHH 12HHH HHHHH"),
        ("tatham.sav", "5x5x3 00000 00000 11111 FHHHH HHHHH"),
        ("spoilers.txt", "this is a file of boards with their mines, not a position"),
    ] {
        assert_eq!(read(&std::fs::read_to_string(case("misread").join(name)).unwrap()), rows, "{name}");
    }
}
