//! A declaration as it stands in one release, and in a later one.

use std::time::Duration;

use game_support::{Checksum, fields};

fields! {
    pub struct Bonus(off = Self::default()) {
        points, with_points: [u32; 2] = [0; 2],
        cap, with_cap: Option<u64> = None,
    }
}

fields! {
    struct Earlier {
        format_1(1) { width: u8 = 10, }
        later {}
    }
}

fields! {
    struct Options for Rules, Builder {
        format_1(1) { width: u8 = 10, }
        later {
            clock: Option<Duration> = Some(Duration::from_secs(60)),
            bonus: Bonus = Bonus::default() => borrowed,
            delays: Vec<u16> = Vec::new(),
            hold: bool = false,
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Rules(Options);
pub struct Builder(Options);

impl Rules {
    fn preset_names() -> impl Iterator<Item = &'static str> {
        ["plain", "rich"].into_iter()
    }

    fn preset(name: &str) -> Result<Self, &'static str> {
        let plain = Builder(Options::default());
        let bonus = Bonus::default().with_points([1, 2]).with_cap(9);
        match name {
            "plain" => plain.build(),
            "rich" => plain.bonus(bonus).hold(true).delays([3]).build(),
            _ => Err("no such preset"),
        }
    }

    fn to_builder(&self) -> Builder {
        Builder(self.0.clone())
    }
}

impl Builder {
    fn build(self) -> Result<Rules, &'static str> {
        (self.0.width > 0).then_some(Rules(self.0)).ok_or("narrow")
    }
}

fn read(file: &str) -> Result<Rules, String> {
    toml::from_str(file).map_err(|error| error.to_string())
}

fn later_sum(options: &Options) -> u64 {
    let mut sum = Checksum::default();
    options.add_later(&mut sum);
    sum.finish()
}

#[test]
fn a_later_release_reads_and_writes_the_same_bytes_until_an_option_is_used() {
    let earlier = Earlier { width: 6 };
    let bytes = postcard::to_stdvec(&earlier).unwrap();
    let mut later: Options = postcard::from_bytes(&bytes).unwrap();
    assert_eq!((later.width, later.hold), (6, false));
    assert_eq!(postcard::to_stdvec(&later).unwrap(), bytes);
    let mut sum = Checksum::default();
    earlier.add_later(&mut sum);
    assert_eq!(later_sum(&later), sum.finish());

    later.hold = true;
    assert_ne!(later_sum(&later), sum.finish());
    let json = serde_json::to_string(&later).unwrap();
    assert_eq!(json, r#"{"width":6,"hold":true}"#);
    let error = serde_json::from_str::<Earlier>(&json).unwrap_err();
    assert!(error.to_string().contains("later release"), "{error}");
    assert!(postcard::from_bytes::<Earlier>(&postcard::to_stdvec(&later).unwrap()).is_err());
}

#[test]
fn a_file_changes_only_what_it_names() {
    let rules = read("bonus.cap = 5\nclock = '1.5 min'\npreset = 'rich'").unwrap();
    assert_eq!(
        (rules.bonus().points(), rules.bonus().cap()),
        ([1, 2], Some(5))
    );
    assert_eq!(rules.clock(), Some(Duration::from_secs(90)));
    assert_eq!(
        (rules.width(), rules.hold(), rules.delays()),
        (10, true, &[3][..])
    );
}

#[test]
fn one_word_turns_anything_off() {
    let file = "preset = 'rich'\nbonus = 'off'\nclock = 'Off'\nhold = 'off'\ndelays = 'none'";
    let plain = Rules::preset("plain").unwrap().to_builder();
    assert_eq!(read(file), Ok(plain.clock(None).build().unwrap()));
}

#[test]
fn mistakes_name_their_line_and_cause() {
    for (line, cause) in [
        ("widht = 3", "unknown field `widht`"),
        ("width = 300", "300"),
        ("clock = 90", "a unit"),
        ("clock = '0.5ns'", "a unit"),
        ("bonus.points = [1, 2, 3]", "too many"),
    ] {
        let error = read(&format!("preset = 'plain'\n{line}")).unwrap_err();
        assert!(error.contains("line 2") && error.contains(cause), "{error}");
    }
    assert!(read("width = 3").unwrap_err().contains("preset"));
    assert!(serde_json::from_str::<Options>(r#"{"width":1,"width":2}"#).is_err());
}

#[test]
fn rules_are_written_as_changes_to_the_nearest_preset() {
    let rich = Rules::preset("rich").unwrap();
    let bonus = rich.bonus().clone().with_cap(None);
    let time = Duration::from_millis(1500);
    let rules = rich
        .to_builder()
        .width(4)
        .bonus(bonus)
        .clock(time)
        .build()
        .unwrap();
    let json = serde_json::to_string(&rules).unwrap();
    assert_eq!(
        json,
        r#"{"preset":"rich","width":4,"clock":"1500ms","bonus":{"cap":"off"}}"#
    );
    assert_eq!(read(&toml::to_string(&rules).unwrap()).as_ref(), Ok(&rules));
    assert_eq!(
        postcard::from_bytes(&postcard::to_stdvec(&rules).unwrap()),
        Ok(rules)
    );
}
