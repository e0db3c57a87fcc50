//! Replays as moves with their times.

use std::time::Duration;

use mines_engine::format::{Clicks, ReadError, Reader, Replay, Replays};
use mines_engine::{Cell, FirstClick, Move, Status};

use crate::recorders::{self, LAYOUT, MILLISECONDS, PLAYER};
use crate::support::layouts;

fn read(name: &str, bytes: &[u8]) -> Result<Vec<Replay>, ReadError> {
    Replays::named(bytes, name.as_ref())?.collect()
}

fn moves(replay: &Replay) -> String {
    replay.moves.iter().map(|timed| timed.played.to_string()).collect::<Vec<_>>().join("; ")
}

/// A game on the example board, from more lines of header and events as `ACTION COLUMN ROW`.
fn played(header: &str, events: &str) -> Replay {
    let event = |event: &str| {
        let [action, x, y] = event.split(' ').collect::<Vec<_>>()[..] else { panic!("{event}") };
        let [x, y] = [x, y].map(|index| 16 * index.parse::<i32>().unwrap() + 8);
        format!("0.5 {action} ({x} {y})\n")
    };
    let events: String = events.split(", ").map(event).collect();
    read(
        "a",
        format!("Width: 4\nHeight: 3\n{header}\nBoard:\n*000\n0000\n0*0*\nEvents:\n{events}").as_bytes(),
    )
    .unwrap()
    .remove(0)
}

#[test]
fn every_format_gives_the_same_game() {
    for (name, bytes) in recorders::all() {
        let replay = read(name, &bytes).unwrap_or_else(|error| panic!("{error}")).remove(0);
        assert_eq!(moves(&replay), "open 3,0; flag 0,0; chord 1,0; open 0,2; open 2,2", "{name}");
        let times: Vec<_> = replay.moves.iter().map(|timed| timed.at.as_millis()).collect();
        assert_eq!(times[..4], [0, 200, 500, 1000], "{name}");
        assert_eq!(
            (replay.status, replay.clicks),
            (Status::Won, Clicks { left: 4, right: 1, double: 1 }),
            "{name}"
        );
        assert_eq!(replay.time, Some(Duration::from_millis(MILLISECONDS.into())), "{name}");
        assert_eq!(replay.player.as_deref(), Some(PLAYER), "{name}");

        let record = Reader::named(&bytes[..], name.as_ref()).unwrap().next().unwrap().unwrap();
        assert_eq!(
            (record.board.to_string().as_str(), record.start),
            (LAYOUT, Some(Cell::new(3, 0))),
            "{name}"
        );
    }
}

#[test]
fn the_mouse_follows_the_classic_rules() {
    let opened = "lc 3 0, lr 3 0, rc 0 0, rr 0 0";
    for (header, events, expected, [left, right, double]) in [
        ("", "lc 0 0, lr 0 1", "; open 0,1", [2, 1, 0]),
        ("", "lc 0 1, lr -1 1", "", [2, 1, 0]),
        ("", "lc 0 0, lr 0 0", "", [2, 1, 0]),
        ("", "lc 1 0, rc 1 0, rr 1 0, lr 1 2", "; chord 1,0", [1, 1, 1]),
        ("", "rc 1 2, lc 1 2, lr 1 1, rr 1 1", "; flag 1,2; chord 1,1", [1, 2, 1]),
        ("", "mc 1 0, mr 1 0", "; chord 1,0", [1, 1, 1]),
        ("", "sc 1 0, lr 1 0", "; chord 1,0", [1, 1, 1]),
        ("", "lc 1 0, lr 1 0", "", [2, 1, 0]),
        ("SuperClick: On", "lc 1 0, lr 1 0", "; chord 1,0", [1, 1, 1]),
        ("", "rc 0 0, rr 0 0, rc 0 0, rr 0 0", "; flag 0,0; flag 0,0", [1, 3, 0]),
        ("Marks: On", "rc 0 0, rr 0 0, rc 0 0, rr 0 0", "; flag 0,0", [1, 3, 0]),
        ("", "lc 1 2, lr 1 2, lc 0 1, lr 0 1", "; open 1,2", [2, 1, 0]),
    ] {
        let replay = played(header, &format!("{opened}, {events}"));
        let expected = format!("open 3,0; flag 0,0{expected}");
        assert_eq!((moves(&replay), replay.clicks), (expected, Clicks { left, right, double }), "{events}");
    }
}

#[test]
fn llamasweepers_text_has_no_count_and_large_cells() {
    let text = "RawVF_Version: Rev6.2\nProgram: LlamaSweeper\nWidth: 3\nHeight: 1\nSquareSize: 64\nTime: 0.250\n\
                Status: won\nBoard:\n*00\nEvents:\n0.000 lc 2 0 (150 20)\n0.000 lr 2 0 (150 20)\n";
    assert_eq!(layouts(text), ["*.."]);
    let replay = read("a", text.as_bytes()).unwrap().remove(0);
    assert_eq!((moves(&replay).as_str(), replay.time), ("open 2,0", Some(Duration::from_millis(250))));
}

#[test]
fn our_texts_may_follow_one_another() {
    let mut first = Replay::new(
        LAYOUT.parse().unwrap(),
        ["open 3,0", "open 2,0", "open 0,0"].map(|text| text.parse::<Move>().unwrap()),
    );
    (first.game, first.first_click, first.player) =
        (Some(7), Some(FirstClick::Opening), Some("best".to_owned()));
    assert_eq!((moves(&first).as_str(), first.status), ("open 3,0; open 0,0", Status::Lost(Cell::new(0, 0))));
    let mut second = read("a", &recorders::rmv(2)).unwrap().remove(0);
    second.clicks.left -= 1;
    assert_eq!(read("a", (first.to_rawvf() + &second.to_rawvf()).as_bytes()).unwrap(), [first, second]);
}

#[test]
fn a_name_stays_one_line_of_text() {
    let mut replay = Replay::new(LAYOUT.parse().unwrap(), []);
    replay.player = Some("a\nWidth: 9\x1b[2J".to_owned());
    assert_eq!(read("a", replay.to_rawvf().as_bytes()).unwrap()[0].player.as_deref(), Some("a Width: 9 [2J"));
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    let board = "Width: 3\nHeight: 1\nStatus: won\nBoard:\n*00\n";
    for (name, bytes, cause) in [
        ("a.rmv", recorders::rmv(3), "RMV replay: it is of version 3"),
        ("a.evf", recorders::evf(5), "EVF replay: it is of version 5"),
        ("a.evf", recorders::evf(3)[..60].to_vec(), "cut short"),
        ("a.mvr", vec![0; 9], "only AVF, RMV, EVF, MVF and rawvf"),
        ("a", board.into(), "marked as won, but its clicks do not win it"),
        ("a", format!("{board}0.1 lc 1 1\n").into(), "line 6: \"0.1 lc 1 1\" is not an event"),
        ("a", "*..\n".into(), "there is no replay"),
    ] {
        let message = read(name, &bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_mbf_may_be_hexadecimal_text() {
    for text in [
        "04 03 00 03 00 00 01 02 03 02\n",
        "04030003000001020302",
        "0x04, 0x03, 0x00, 0x03,\n00 00 01 02 03 02",
    ] {
        assert_eq!(layouts(text), [LAYOUT]);
    }
}
