//! Lets the crates' tests find the fields and variants that no golden file holds.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// The names that samples have used, out of all that could stand in their places. It learns those
/// from a loader's complaint about an unknown one.
#[derive(Debug, Default)]
pub struct Coverage {
    /// For each struct or enum, told by its list of names, those that were used.
    used: BTreeMap<Vec<String>, BTreeSet<String>>,
    /// The names that were tried, each with enough of its surroundings to tell its place: its
    /// depth, the first name of its sample and the name before it.
    tried: BTreeSet<(usize, [String; 3])>,
}

impl Coverage {
    /// Counts the names in `json`. `complain` loads such a text, and gives the error if any.
    pub fn add(&mut self, json: &str, complain: &dyn Fn(&str) -> Option<String>) {
        // Every second piece is a name or some other string.
        let pieces = Vec::from_iter(json.split('"'));
        let (mut depth, mut before) = (0, "");
        for index in (1..pieces.len()).step_by(2) {
            let (gap, name) = (pieces[index - 1], pieces[index]);
            depth = depth + gap.matches(['{', '[']).count() - gap.matches(['}', ']']).count();
            let place = (depth, [pieces[1], before, name].map(Into::into));
            if self.tried.insert(place) || index == 1 {
                let mut changed = pieces.clone();
                changed[index] = "?";
                if let Some(known) = complain(&changed.join("\"")).and_then(|text| names_in(&text))
                {
                    self.used
                        .entry(known)
                        .or_default()
                        .insert(name.to_lowercase());
                }
            }
            before = name;
        }
    }

    /// The names that no sample has used, each after the first name of its struct or enum.
    pub fn missing(&self) -> Vec<String> {
        assert!(!self.used.is_empty(), "no complaint has listed any names");
        let mut missing = Vec::new();
        for (known, used) in &self.used {
            // A name in another case is an alias, which is never written.
            let unused = known
                .iter()
                .filter(|name| !used.contains(&name.to_lowercase()));
            missing.extend(unused.map(|name| format!("{}..{name}", known[0])));
        }
        missing
    }
}

/// The names that serde, or a table of [`fields!`](crate::fields!), would have taken for `?`.
fn names_in(complaint: &str) -> Option<Vec<String>> {
    let (_, rest) = (complaint.split_once("unknown field `?`"))
        .or_else(|| complaint.split_once("unknown variant `?`"))?;
    let rest = rest.split(" at line ").next()?;
    Some(match rest.split_once("this one knows ") {
        // A rules file has the options of a save, after its `preset`.
        Some((_, list)) => (list.trim_start_matches("preset, ").split(", "))
            .map(Into::into)
            .collect(),
        None => rest.split('`').skip(1).step_by(2).map(Into::into).collect(),
    })
}
