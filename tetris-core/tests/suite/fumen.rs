//! Fumen strings and links.

use proptest::prelude::*;
use proptest::sample::Index;
use tetris_core::{
    AfterQueue, Board, Cell, Fumen, FumenError, FumenPage, Game, Orientation, Piece, Placement,
    Rules, Setup,
};

use crate::generate::{board, config, piece, placement};
use crate::helpers::pieces;

const SPIN: &str = "v115@HhC8GeB8CeH8AeF8JelKYJAUNKSAypTABmAAAAvhB3?rBAAA";
const RISE: &str = "v115@lhD8AeE8ZsOvhBTkfAAA";
const COLOURS: &str = "v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH";

fn read(text: &str) -> Fumen {
    text.parse().expect(text)
}

fn refusal(text: &str) -> FumenError {
    text.parse::<Fumen>().expect_err(text)
}

fn stack(page: &FumenPage) -> String {
    let text = page.board().to_string();
    let rows: Vec<_> = text
        .lines()
        .skip_while(|&row| row == "..........")
        .collect();
    rows.join("/")
}

fn at(piece: Piece, orientation: Orientation, x: u8, y: u8) -> Placement {
    Placement::new(piece, orientation, Cell::new(x, y))
}

fn commented(comment: &str) -> FumenPage {
    FumenPage::default().with_comment(comment).unwrap()
}

#[test]
fn known_strings_are_written_as_they_were_read() {
    for text in ["v115@vhAAgH", SPIN, RISE, COLOURS] {
        assert_eq!(read(text).to_string(), text);
    }
    assert_eq!(read("v115@vhAAgH").pages(), [FumenPage::default()]);
    let colours = "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT";
    assert_eq!(stack(&read(COLOURS).pages()[0]), colours);
}

#[test]
fn pieces_lock_and_clear_between_pages() {
    let fumen = read(SPIN);
    let seen = fumen.pages().iter().map(|page| (stack(page), page.piece()));
    let expected = [
        (
            "###......./##...#####/###.######",
            Some(at(Piece::T, Orientation::South, 2, 0)),
        ),
        ("###.......", Some(at(Piece::S, Orientation::North, 4, 0))),
        (".....SS.../###.SS....", None),
    ];
    assert_eq!(
        Vec::from_iter(seen),
        expected.map(|(rows, piece)| (rows.to_string(), piece))
    );
    assert!(fumen.pages().iter().all(|page| page.comment() == "TSD!?"));
}

#[test]
fn garbage_rises_before_the_mirror_and_an_unlocked_piece_leaves_no_trace() {
    let fumen = read(RISE);
    let risen = ".........I/.........I/.........I/.........I/#####.####";
    assert_eq!(
        Vec::from_iter(fumen.pages().iter().map(stack)),
        ["", risen, risen]
    );
    assert_eq!(fumen.pages()[1].piece().unwrap().corner(), Cell::new(0, 1));
}

#[test]
fn links_are_read_as_people_paste_them() {
    let data = &SPIN["v115@".len()..];
    let (encoded, broken) = (data.replace('?', "%3f"), data.replace('?', "\r\n\t "));
    for text in [
        format!("https://fumen.zui.jp/?v115@{data}#english.js"),
        format!("https://harddrop.com/fumen/?m115@{data}&lang=en"),
        format!("https://example.org/fumen/#?lng=ja&d=d115@{data}&screen=list"),
        format!("https://example.org/view?data=v115%40{encoded}%0A"),
        format!("見て <https://fumen.zui.jp/?D115@{data}> and tell me"),
        format!("[a spin](https://fumen.zui.jp/?v115@{data}), easy"),
        format!("  v115@{broken}?\n"),
    ] {
        assert_eq!(read(&text), read(SPIN), "{text}");
    }
    let signs = Fumen::new(vec![FumenPage::default(); 64 + 63]).unwrap();
    let text = signs.to_string();
    assert!(text.contains('/') && text.contains('+'));
    assert_eq!(read(&text.replace('/', "%2F").replace('+', "%2b")), signs);
}

#[test]
fn a_bad_string_gets_its_position() {
    for (text, position, words) in [
        ("", 0, "no `v115@`"),
        ("vhAAgH", 0, "no `v115@`"),
        ("see v110@7eAA4G", 4, "version 110"),
        ("v115@", 5, "cut short"),
        ("v115@vh?AAg&H", 11, "cut short"),
        ("v115@vhBAgH", 11, "cut short"),
        ("é v115@vh é", 11, "'é'"),
        ("v115@vh%2AAgH", 7, "'*'"),
        ("v115@vhAAgH)", 11, "')'"),
        ("v115@AAAgH", 5, "field"),
        ("v115@//AgH", 5, "field"),
        ("v115@vhA///", 8, "flags"),
        ("v115@vhABgH", 8, "outside"),
        ("v115@vhAAgWBAfBAAA", 13, "comment"),
    ] {
        let error = refusal(text);
        assert_eq!(error.position(), Some(position), "{text}: {error}");
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn limits_are_exact() {
    let blank = |count| Fumen::new(vec![FumenPage::default(); count]);
    assert_eq!(blank(0), Err(FumenError::PageCount));
    assert_eq!(blank(Fumen::MAX_PAGES + 1), Err(FumenError::PageCount));
    let most = blank(Fumen::MAX_PAGES).unwrap().to_string();
    assert_eq!(read(&most).pages().len(), Fumen::MAX_PAGES);
    let one_more = refusal(&format!("{most}vhAAAA"));
    assert!(matches!(one_more, FumenError::TooLong { position, .. } if position == most.len()));
    let padded = SPIN.to_string() + "&" + &"x".repeat(Fumen::MAX_BYTES);
    assert_eq!(read(&padded[..Fumen::MAX_BYTES]), read(SPIN));
    assert_eq!(
        padded.parse::<Fumen>().unwrap_err().position(),
        Some(Fumen::MAX_BYTES)
    );

    let longest = Fumen::from(commented(&" ".repeat(1365)));
    assert_eq!(read(&longest.to_string()), longest);
    let too_long = FumenPage::default().with_comment(&(" ".repeat(1365) + "x"));
    assert_eq!(too_long, Err(FumenError::CommentTooLong));
}

#[test]
fn what_a_page_cannot_hold_is_refused() {
    let mut tall = Board::new(10, 40).unwrap();
    tall.add_garbage(24, 0).unwrap();
    for board in [tall, Board::new(9, 4).unwrap()] {
        let page = FumenPage::from_setup(&Setup::new().board(board));
        assert_eq!(page, Err(FumenError::DoesNotFit));
    }
    for (x, y) in [(7, 0), (0, 23), (255, 255)] {
        let page = FumenPage::default().with_piece(at(Piece::I, Orientation::North, x, y));
        assert_eq!(page, Err(FumenError::DoesNotFit));
    }
    let page = FumenPage::from_setup(&Setup::new().queue([Piece::I; 5000]));
    assert_eq!(page, Err(FumenError::CommentTooLong));
}

#[test]
fn a_quiz_moves_on_with_each_piece() {
    for (before, used, after) in [
        ("#Q=[](T)SZ", Piece::T, "#Q=[](S)Z"),
        ("#Q=[](T)SZ", Piece::S, "#Q=[T](Z)"),
        ("#Q=[I](T)SZ", Piece::I, "#Q=[T](S)Z"),
        ("#Q=[I](T)SZ", Piece::S, "#Q=[I](T)SZ"),
        ("#Q=[I](T)", Piece::T, "#Q=[](I)"),
        ("#Q=[] (t) s", Piece::T, "#Q=[](S)"),
        ("#Q=[](T)", Piece::T, ""),
        ("#Q=[](T);#Q=[O](L)", Piece::T, "#Q=[O](L)"),
        ("#Q=[X](T)", Piece::T, "#Q=[X](T)"),
    ] {
        let page = commented(before).with_piece(at(used, Orientation::North, 0, 0));
        assert_eq!(page.unwrap().next_page().comment(), after, "{before}");
    }
}

#[test]
fn a_quiz_gives_a_game_its_hold_and_queue() {
    let setup = commented("#Q=[I](T)SZOLJ").to_setup();
    let game = Game::with_setup(Rules::guideline(), setup, 0).unwrap();
    assert_eq!(game.held(), Some(Piece::I));
    assert_eq!(game.piece().unwrap().piece(), Piece::T);
    assert_eq!(Vec::from_iter(game.preview()), pieces("SZOLJ"));
    let shared = FumenPage::from_setup(&game.to_setup()).unwrap();
    assert_eq!(shared.comment(), "#Q=[I](T)SZOLJ");
}

fn setups() -> impl Strategy<Value = Setup> {
    let (queue, hold) = (
        prop::collection::vec(piece(), 0..9),
        prop::option::of(piece()),
    );
    (board(10, 23, 23), queue, hold).prop_map(|(board, queue, hold)| {
        hold.into_iter()
            .fold(Setup::new().board(board).queue(queue), Setup::hold)
    })
}

fn fumens() -> impl Strategy<Value = Fumen> {
    use prop::option::of;
    let change = (
        of(setups()),
        of(placement(10, 23)),
        of("\\PC{0,9}|[%u0-9 ]{9}"),
    );
    prop::collection::vec(change, 1..8).prop_map(|changes| {
        let mut pages: Vec<FumenPage> = Vec::new();
        for (setup, piece, comment) in changes {
            let mut page = match setup {
                Some(setup) => FumenPage::from_setup(&setup).unwrap(),
                None => pages.last().map(FumenPage::next_page).unwrap_or_default(),
            };
            if let Some(comment) = comment {
                page = page.with_comment(&comment).unwrap();
            }
            let placed = piece.and_then(|piece| page.clone().with_piece(piece).ok());
            pages.push(placed.unwrap_or(page));
        }
        Fumen::new(pages).unwrap()
    })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_setup_survives_a_link(setup in setups()) {
        let link = Fumen::from(FumenPage::from_setup(&setup).unwrap()).to_url();
        prop_assert_eq!(read(&link).pages()[0].to_setup(), setup);
    }

    #[test]
    fn pages_survive_a_string(fumen in fumens()) {
        prop_assert_eq!(read(&fumen.to_string()), fumen);
    }

    #[test]
    fn a_damaged_string_is_read_or_refused_at_a_place_in_it(
        fumen in fumens(),
        faults in prop::collection::vec((any::<Index>(), "[A-Za-z0-9+/%]{0,2}|\\PC"), 8),
    ) {
        for (place, fault) in faults {
            let mut text = fumen.to_string();
            let place = place.index(text.len());
            text.replace_range(place..=place, &fault);
            match text.parse::<Fumen>() {
                Ok(fumen) => prop_assert_eq!(read(&fumen.to_string()), fumen),
                Err(error) => prop_assert!(text.is_char_boundary(error.position().unwrap())),
            }
        }
    }
}

#[test]
fn a_long_comment_with_few_escapes_is_written_back_whole() {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let raw = format!("{:4095}", "%2541 %%E9 %u3042 100%");
    let mut text = String::from("v115@vhAAgW//");
    for group in raw.as_bytes().chunks(4) {
        let number = group
            .iter()
            .rfold(0, |sum, &byte| sum * 96 + usize::from(byte - b' '));
        text.extend((0..5).map(|place| char::from(DIGITS[number >> (6 * place) & 63])));
    }
    let fumen = read(&text);
    assert_eq!(fumen.pages()[0].comment().trim_end(), "%41 %é あ 100%");
    assert_eq!(read(&fumen.to_string()), fumen);
}

#[test]
fn a_file_holds_a_fumen_on_each_line() {
    let file = format!("{SPIN}\r\n\nhttps://fumen.zui.jp/?{RISE}\n");
    assert_eq!(
        Fumen::all_from_bytes(file.as_bytes()),
        Ok(vec![read(SPIN), read(RISE)])
    );
    assert_eq!(Fumen::from_bytes(SPIN.as_bytes()), Ok(read(SPIN)));
    for (line, offset) in [(&b"nothing"[..], 0), (b"v115@vh!", 7), (b"v115@\xFF", 5)] {
        let error = Fumen::all_from_bytes(&[file.as_bytes(), line].concat()).unwrap_err();
        assert_eq!(error.position(), Some(file.len() + offset));
    }
    let lines = |count| Fumen::all_from_bytes("v115@vhAAgH\n".repeat(count).as_bytes());
    assert_eq!(lines(Fumen::MAX_PAGES).unwrap().len(), Fumen::MAX_PAGES);
    assert!(matches!(
        lines(Fumen::MAX_PAGES + 1),
        Err(FumenError::TooLong { .. })
    ));
}

#[test]
fn rules_are_fitted_to_a_page() {
    let setup = crate::helpers::position(&["#........."; 23].join("/"), "T").hold(Piece::I);
    let page = FumenPage::from_setup(&setup).unwrap();
    let rules = page.fit_rules(&Rules::basic().to_builder().width(6).build().unwrap());
    assert_eq!(
        (rules.width(), rules.height(), rules.hidden_rows()),
        (10, 20, 3)
    );
    assert!(Game::with_setup(rules, page.to_setup(), 0).is_ok());
    assert_eq!(page.fit_rules(&Rules::guideline()), Rules::guideline());
    assert_eq!(FumenPage::default().fit_rules(&Rules::nes()), Rules::nes());
}

#[test]
fn a_last_run_may_pass_the_end_of_the_field() {
    let fumen = Fumen::from_bytes(include_bytes!("../data/fumen-overrun.txt")).unwrap();
    assert_eq!(fumen.pages().len(), 1);
    assert_eq!(stack(&fumen.pages()[0]), "####......");
    assert_eq!(fumen.to_string(), "v115@bhD8PeAgH");
}

#[test]
fn a_queue_that_ends_the_game_still_does_when_shared() {
    for queue in ["", "T", "TSZ"] {
        for after in [AfterQueue::Continue, AfterQueue::End] {
            let setup = Setup::new().queue(pieces(queue)).after_queue(after);
            assert!(FumenPage::losses(&setup).is_empty());
            let link = Fumen::from(FumenPage::from_setup(&setup).unwrap()).to_url();
            let page = &read(&link).pages()[0].clone();
            assert_eq!(page.to_setup(), setup.board(page.board()));
        }
    }
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let text = format!("\u{feff}Openers, part 2\r\n\r\n{SPIN}\r\n,,\r\n{RISE}");
    let files: [Vec<u8>; 5] = [
        text.replace('\n', "").into(),
        text.bytes().collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [b"Ouvertures \xe0 revoir\n", &text.as_bytes()[3..]].concat(),
    ];
    for file in files {
        assert_eq!(
            Fumen::all_from_bytes(&file),
            Ok(vec![read(SPIN), read(RISE)])
        );
    }
    assert!(Fumen::all_from_bytes(b"Openers\n").is_err());
}

#[test]
fn an_empty_file_is_refused_as_empty() {
    for file in [
        &b""[..],
        b"\r\n \n",
        b"\xEF\xBB\xBF",
        b"\xFF\xFE\n\0",
        b",,\n;\n",
    ] {
        let error = Fumen::all_from_bytes(file).unwrap_err();
        assert_eq!(error, FumenError::Empty);
        assert!(error.to_string().contains("empty"));
    }
    let only_a_title = Fumen::all_from_bytes(b"Openers\n,,\n");
    assert!(matches!(only_a_title, Err(FumenError::NoMarker { .. })));
}
