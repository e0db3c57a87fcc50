//! Reading what a player sees.

use std::io::{self, Read};

use mines_engine::format::{Positions, read_position};

use crate::support::layouts;

fn shown(text: &str) -> Result<String, String> {
    read_position(text.as_bytes()).map(|view| view.to_string()).map_err(|error| error.to_string())
}

#[test]
fn mines_that_the_player_cannot_see_stay_covered() {
    assert_eq!(shown("7x1x4\nFMm?hH0\nMSG: hello\n").unwrap(), "7x1x4\nFFHHHH0\n");
}

#[test]
fn a_json_line_gives_a_position_and_a_board() {
    let line =
        r#"{"position":"3x1x1\nH10\n","probabilities":[[1.0,null,null]],"layout":"*..","mines":[[0,0]]}"#;
    assert_eq!(shown(line).unwrap(), "3x1x1\nH10\n");
    assert_eq!(layouts(line), ["*.."]);
}

#[test]
fn anything_but_one_position_is_refused() {
    for (text, cause) in [
        ("", "there is no position"),
        ("H1H\n", "line 1: \"H1H\" is not the first line of a .mine file"),
        ("1x1x2\nH\n", "too many mines"),
        ("1x1x0\nH\n1x1x0\n0\n", "several positions"),
        ("\n{\"position\":\"2x1x0\\nH\"}", "line 2: in its position, line 2: this row has 1 cells"),
        ("{\"layout\":\"*.\"}", "no field named position"),
    ] {
        let message = shown(text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_position_is_given_before_more_input_is_asked_for() {
    struct Silence;
    impl Read for Silence {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::WouldBlock.into())
        }
    }
    let mut positions = Positions::new(b"2x1x1\nH1\n2x1x1\r\n1H\r\n".chain(Silence)).unwrap();
    assert_eq!(positions.next().unwrap().unwrap().to_string(), "2x1x1\nH1\n");
    assert_eq!(positions.next().unwrap().unwrap().to_string(), "2x1x1\n1H\n");
    assert!(positions.next().unwrap().is_err() && positions.next().is_none());
}
