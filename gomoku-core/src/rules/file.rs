//! Hand-written rules files.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::{Foul, Opening, Rules, RulesBuilder, WinRule};

/// Takes each option as the name of its builder method and that method's argument.
macro_rules! rules_file {
    ($($option:ident: $type:ty,)*) => {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, expecting = "a preset and the options that it changes")]
        struct RulesFile {
            preset: String,
            $($option: Option<$type>,)*
        }

        impl RulesFile {
            fn change(self, mut builder: RulesBuilder) -> RulesBuilder {
                $(if let Some(value) = self.$option {
                    builder = builder.$option(value);
                })*
                builder
            }
        }
    };
}

rules_file! {
    size: u8,
    allow_undo: bool,
    black_win: WinRule,
    white_win: WinRule,
    black_fouls: Vec<Foul>,
    white_fouls: Vec<Foul>,
    five_cancels_three: bool,
    foul_loses: bool,
    allow_pass: bool,
    moves_before_pass: u8,
    opening: Opening,
}

impl<'de> Deserialize<'de> for RulesBuilder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let file = RulesFile::deserialize(deserializer)?;
        let preset = Rules::preset(&file.preset).map_err(Error::custom)?;
        Ok(file.change(preset.to_builder()))
    }
}
