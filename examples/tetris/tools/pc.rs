//! Finds perfect clears, and prints them as fumen links.

use std::io::{Write, stdout};
use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use examples::Failure;
use tetris_core::{Board, Fumen, FumenPage, Move, Pattern, PerfectClears, Piece, Rules, Setup};

/// Finds a perfect clear for a field and a queue, or the chance of one over many queues.
///
/// A solution is printed as its pieces in the order of play, and a fumen link with a page for each.
#[derive(Parser)]
#[command(name = "tetris_pc")]
struct Options {
    /// A fumen or its link; rows from the top, such as `####....##/###.....##`; or `-` for none
    field: String,
    /// Pieces, such as `TIOLJSZ`, or a pattern, such as `*p7` or `T,[SZO]p2` [default: the fumen's quiz]
    queue: Option<Pattern>,
    /// The rows to clear, up to 6 [default: 4 if the field and the queue allow it, or else the fewest]
    #[arg(long)]
    rows: Option<u8>,
    /// The piece in hold
    #[arg(long, value_name = "PIECE", value_parser = read_piece)]
    hold: Option<Piece>,
    /// Play without hold
    #[arg(long, conflicts_with = "hold")]
    no_hold: bool,
    /// Print every solution, not just one
    #[arg(long)]
    all: bool,
    /// The rules by which pieces turn
    #[arg(long, default_value = "guideline", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Rules::preset_names()))]
    rules: String,
}

fn main() -> ExitCode {
    examples::exit(run(&Options::parse(), &mut stdout()))
}

fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let rules = Rules::preset(&options.rules.to_lowercase())?;
    let holds = rules.allow_hold() && !options.no_hold;
    let rules = rules.to_builder().allow_hold(holds).build()?;
    let (board, quiz) =
        read_field(&options.field, &rules).map_err(|cause| format!("FIELD: {cause}"))?;
    let (hold, pattern) = match (&options.queue, quiz) {
        (Some(pattern), _) => (options.hold, pattern.clone()),
        (None, Some((hold, queue))) => (options.hold.or(hold), queue.parse()?),
        (None, None) => return Err("give a QUEUE, or a fumen with a quiz".into()),
    };
    let queue = pattern.queues().next().unwrap_or_default();
    let pieces = queue.len() + usize::from(hold.is_some());
    let (rows, mut finder) = finder(&rules, &board, options.rows, pieces)?;
    let needed = finder.pieces_needed();
    if pieces < needed {
        return Err(format!("clearing {rows} rows takes {needed} pieces, not {pieces}").into());
    }

    if pattern.queues().len() > 1 {
        if options.all {
            return Err("--all lists the solutions of one queue, not of a pattern".into());
        }
        let (solved, all) = finder.chance(hold, &pattern)?;
        let percent = 100.0 * f64::from(solved) / f64::from(all);
        return Ok(writeln!(
            out,
            "{solved}/{all} queues clear {rows} rows: {percent:.2}%"
        )?);
    }
    finder.set_queue(hold, &queue)?;
    let (mut printed, mut goes_on) = (0, true);
    while goes_on && (options.all || printed == 0) {
        goes_on = finder.step();
        let most = if options.all { usize::MAX } else { 1 };
        for solution in finder.solutions().iter().take(most).skip(printed) {
            writeln!(out, "{}", describe(&board, solution)?)?;
            printed += 1;
        }
    }
    match printed {
        0 => writeln!(out, "no perfect clear of {rows} rows")?,
        1 if options.all => writeln!(out, "1 solution")?,
        _ if options.all => writeln!(out, "{printed} solutions")?,
        _ => {}
    }
    Ok(())
}

fn finder(
    rules: &Rules,
    board: &Board,
    rows: Option<u8>,
    pieces: usize,
) -> Result<(u8, PerfectClears), Failure> {
    let with_rows = |rows| PerfectClears::new(rules, board, rows).map(|finder| (rows, finder));
    if let Some(rows) = rows {
        return Ok(with_rows(rows)?);
    }
    let usual = with_rows(4)
        .ok()
        .filter(|(_, it)| it.pieces_needed() <= pieces);
    let fewest = || (1..PerfectClears::MAX_ROWS).find_map(|rows| with_rows(rows).ok());
    let found = usual.or_else(fewest);
    Ok(found.map_or_else(|| with_rows(PerfectClears::MAX_ROWS), Ok)?)
}

fn read_piece(text: &str) -> Result<Piece, String> {
    let is_named = |piece: &Piece| piece.to_string().eq_ignore_ascii_case(text);
    let piece = Piece::ALL.into_iter().find(is_named);
    piece.ok_or("it is none of the pieces IOLJTZS".into())
}

/// The held piece, and the letters of the queue.
type Quiz = (Option<Piece>, String);

fn read_field(text: &str, rules: &Rules) -> Result<(Board, Option<Quiz>), Failure> {
    if text.trim() == "-" {
        return Ok((rules.empty_board(), None));
    }
    if !text.contains(['@', '%']) {
        // solution-finder writes `X` and `_`, and wikis part the rows by spaces.
        let rows = text.to_uppercase().replace('X', "#").replace('_', ".");
        return Ok((rows.replace([' ', ','], "/").parse()?, None));
    }
    let fumen: Fumen = text.parse()?;
    let page = &fumen.pages()[0];
    let rules = Rules::guideline().to_builder().preview(16).build()?;
    let setup = page.to_setup().after_queue(tetris_core::AfterQueue::End);
    let game = tetris_core::Game::with_setup(rules, setup, 0)?;
    let queue = game
        .piece()
        .map(|falling| falling.piece())
        .into_iter()
        .chain(game.preview());
    let queue: String = queue.map(Piece::letter).collect();
    Ok((
        page.board(),
        (!queue.is_empty()).then_some((game.held(), queue)),
    ))
}

fn describe(board: &Board, solution: &[Move]) -> Result<String, Failure> {
    let mut page = FumenPage::from_setup(&Setup::new().board(board.clone()))?;
    let (mut order, mut pages) = (String::new(), Vec::new());
    for placement in solution.iter().map(|one| one.placement()) {
        let placed = page.with_piece(placement)?;
        page = placed.next_page();
        pages.push(placed);
        order.push(placement.piece().letter());
    }
    Ok(format!("{order} {}", Fumen::new(pages)?.to_url()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIELD: &str = "XXXXX____X xxxxxx___x #######..# ######...#";

    fn answer(arguments: &[&str]) -> String {
        let (options, mut out) = (
            Options::parse_from(["pc"].iter().chain(arguments)),
            Vec::new(),
        );
        match run(&options, &mut out) {
            Ok(()) => String::from_utf8(out).unwrap(),
            Err(failure) => failure.to_string(),
        }
    }

    #[test]
    fn a_link_plays_to_an_empty_field_and_reads_back_as_the_field() {
        let line = answer(&["-", "tiosZLJ,TIOS"]);
        let fumen: Fumen = line.parse().unwrap();
        assert_eq!(fumen.pages().len(), 10);
        assert!(fumen.pages()[9].next_page().board().is_empty());

        let line = answer(&[FIELD, "ITOJ"]);
        assert_eq!(
            answer(&[&line, "*p4"]),
            "514/840 queues clear 4 rows: 61.19%\n"
        );
    }

    #[test]
    fn a_quiz_gives_the_hold_and_the_queue() {
        let setup = Setup::new().board("######..../######....".parse().unwrap());
        let page = FumenPage::from_setup(&setup.hold(Piece::O).queue([Piece::S, Piece::O]));
        let link = Fumen::from(page.unwrap()).to_url();
        assert!(answer(&[&link]).starts_with("OO https://"));
        assert_eq!(answer(&[&link, "SO"]), "no perfect clear of 2 rows\n");
        assert!(answer(&[&link, "OSO", "--all"]).ends_with("\n1 solution\n"));
    }

    #[test]
    fn what_cannot_be_searched_is_named() {
        assert_eq!(
            answer(&[FIELD, "TI"]),
            "clearing 4 rows takes 3 pieces, not 2"
        );
        assert_eq!(answer(&[FIELD]), "give a QUEUE, or a fumen with a quiz");
        assert!(answer(&["#.........", "*p7"]).ends_with("which pieces of four cannot fill"));
        assert!(answer(&["####....", "T"]).contains("10 columns wide, not 8"));
    }
}
