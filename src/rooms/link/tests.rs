use super::*;
use crate::input;
use crate::rooms::dice::Dice;
use crate::rooms::view::BoardView;
use crate::rules::{Cell, Heading, Pose};

fn parse(fragment: &str) -> Result<Link, LinkError> {
    Link::parse(&format!("#{fragment}")).map_err(|link| link.error)
}

fn any_link(rows: usize, cols: usize, dice: &mut Dice) -> Link {
    let start = Pose::new(Cell::new(dice.below(rows) as i32, dice.below(cols) as i32), dice.pick(&Heading::ALL));
    let room = Room::new(rows, cols, start, |cell| cell != start.cell && dice.chance(0.5)).unwrap();
    let changes = Changes::from(dice.pick(&Misreading::ALL)).with(dice.pick(&Misreading::ALL));
    let showing = Showing {
        puzzle: None,
        why: dice.pick(&[None, Some(start.cell)]),
        view: dice.pick(&[None, Some(BoardView::Home), Some(BoardView::Array)]),
        tick: dice.pick(&[None, Some(0), Some(111), Some(u64::MAX)]),
        wording: dice.pick(&[None, Some(Wording::Classic), Some(Wording::Revised)]),
        compare: dice.pick(&[None, Some(changes)]),
        language: dice.pick(&[None, Some(Language::Korean)]),
    };
    Link { room, showing }
}

#[test]
fn any_link_comes_back_as_it_was_written() {
    let dice = &mut Dice::new(1);
    let sides = (0..300).map(|_| (dice.between(1, 60), dice.between(1, 60))).collect::<Vec<_>>();
    for (rows, cols) in sides.into_iter().chain([(1, 1), (200, 1), (200, 200)]) {
        let link = any_link(rows, cols, dice);
        let address = format!("https://example.org/a/b/#{}", link.fragment().unwrap());
        assert_eq!(Link::find(&format!("See [this]({address}).")), Some(Ok(link)), "{address}");
        assert!(rows.max(cols) > 50 || address.len() < 600);
    }
    assert_eq!(any_link(201, 3, dice).fragment(), None);
}

#[test]
fn the_longest_link_to_a_50_by_50_room_leaves_space_for_an_address() {
    let showing = Showing {
        puzzle: None,
        why: None,
        view: Some(BoardView::Array),
        tick: Some(999_999),
        wording: Some(Wording::Classic),
        compare: Misreading::ALL.into_iter().max_by_key(|misreading| misreading.id().len()).map(Changes::from),
        language: None,
    };
    assert!(Link { showing, ..any_link(50, 50, &mut Dice::new(2)) }.fragment().unwrap().len() <= 520);
}

/// The expected room code was made with Python's `zlib` and `base64`, from the format's description.
#[test]
fn a_room_of_version_1_stays_readable() {
    let room = input::read(b"3 4\n1 2 3\n1 1 1 1\n1 0 0 1\n1 1 1 0\n").unwrap().remove(0);
    let link = Link { room, showing: Showing::default() };
    assert_eq!(link.fragment().unwrap(), "room=v1.AwQBAgP54MdOYBs");
    assert_eq!(parse("room=v1.AwQBAgP54MdOYBs"), Ok(link));
}

#[test]
fn a_cut_or_changed_room_is_never_taken_for_another() {
    let dice = &mut Dice::new(3);
    for _ in 0..20 {
        let fragment = Link { showing: Showing::default(), ..any_link(9, 12, dice) }.fragment().unwrap();
        for place in "room=v1.".len()..fragment.len() {
            let other = if &fragment[place..=place] == "A" { "B" } else { "A" };
            let changed = [&fragment[..place], other, &fragment[place + 1..]].concat();
            assert_eq!(parse(&changed), Err(LinkError::DamagedRoom));
            assert!(parse(&fragment[..place]).is_err());
        }
    }
}

#[test]
fn every_key_is_optional_and_every_bad_value_is_named() {
    let link = Link::find("index.html#later=1&amp;tick=111&amp;wording=2023&compare=clockwise&view=array&lang=ko")
        .unwrap()
        .unwrap();
    let showing = Showing {
        puzzle: None,
        why: None,
        view: Some(BoardView::Array),
        tick: Some(111),
        wording: Some(Wording::Revised),
        compare: Some(Misreading::Clockwise.into()),
        language: Some(Language::Korean),
    };
    assert_eq!((link.built_in(), link.showing), (Some(BuiltInRoom::SAMPLE_2), showing));
    assert_eq!(parse("tick=-1\u{1b}"), Err(LinkError::NoTick("-1\u{fffd}".into())));
    for key in ["room", "wording", "compare", "why", "view", "lang"] {
        assert_eq!(parse(&format!("{key}=-1\u{1b}")), Err(LinkError::Unknown { key, value: "-1\u{fffd}".into() }));
    }
    let clash = Clash(Misreading::Clockwise, Misreading::FixedOrder);
    assert_eq!(parse("compare=clockwise,fixed-order"), Err(LinkError::Clash(clash)));
    assert_eq!(parse("tick=138.").unwrap().showing.tick, Some(138));
    assert_eq!(parse("room=spiral&comp"), Err(LinkError::Cut));
    assert_eq!(parse("room=v2.AAAA"), Err(LinkError::Newer));
    assert_eq!(parse(&format!("room=v1.{}", "A".repeat(8000))), Err(LinkError::TooLong));
    assert_eq!(Link::find("https://example.org/#top\n# room = 3"), None);
}

#[test]
fn a_link_with_any_letter_lost_or_changed_gives_its_own_room_or_an_error() {
    let own = Link { showing: Showing { tick: Some(25), ..Showing::default() }, ..any_link(7, 8, &mut Dice::new(4)) };
    let spiral = Link { room: BuiltInRoom::named("spiral").unwrap().room(), ..own.clone() };
    for link in [own, spiral] {
        let fragment = link.fragment().unwrap();
        let swapped = fragment.rsplit('&').collect::<Vec<_>>().join("&");
        for fragment in [&fragment, &swapped] {
            for place in 0..fragment.len() {
                for other in ["", "x", "/", "&", "=", "#", "%"] {
                    let damaged = [&fragment[..place], other, &fragment[place + 1..]].concat();
                    assert!(parse(&damaged).ok().is_none_or(|found| found.room == link.room), "{damaged}");
                }
            }
        }
        for (from, to) in [("room=", "room%3D"), ("room", "Room"), ("room", "/room"), ("room", "?room"), ("&", "%26")] {
            assert_eq!(Link::find(&format!("a.html#{}", fragment.replace(from, to))), Some(Ok(link.clone())), "{to}");
        }
        let in_the_query = format!("a.html?{}", fragment.replace('&', "#"));
        assert!(matches!(Link::find(&in_the_query), Some(Err(BadLink { error: LinkError::DamagedKey(_), .. }))));
    }
    assert_eq!(parse("room=spiral&tik=3"), Err(LinkError::DamagedKey("tik=3".into())));
    assert_eq!(parse("zoom=2&version=v1.2").unwrap().built_in(), Some(BuiltInRoom::SAMPLE_2));
    assert_eq!(Link::parse("#room=v1.AwQB&lang=ko").unwrap_err().language, Some(Language::Korean));
}
