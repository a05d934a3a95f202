//! The levels that come with the crate.

macro_rules! files {
    ($($name:literal,)*) => {
        [$(include_str!(concat!("../../campaign/", $name, ".toml"))),*]
    };
}

pub(super) const FILES: [&str; 20] = files![
    "01-first-pops",
    "02-rockets",
    "03-balloons",
    "04-bombs",
    "05-crates",
    "06-colour-bombs",
    "07-ducks",
    "08-bubbles",
    "09-combinations",
    "10-cages",
    "11-vases",
    "12-coloured-balloons",
    "13-pinatas",
    "14-walls",
    "15-ice",
    "16-duck-parade",
    "17-fifth-kind",
    "18-quarry",
    "19-two-towers",
    "20-finale",
];
