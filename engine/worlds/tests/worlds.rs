//! Formulas, and the checks that a draft must pass.

use isles_wire::IslandId;
use isles_worlds::acts::{Actor, Acts, Note, Script};
use isles_worlds::check::{self, Fault, Site};
use isles_worlds::formula::{self, Facts, Formula, Slip};
use isles_worlds::limits::{CHAIN_STEPS, FORMULA_CHARS, FORMULA_DEPTH, NUMBER, PIECES, TICK_STEPS};
use isles_worlds::*;
use proptest::prelude::*;

const SCORE: VariableId = Id(1);
const DOOR: PieceId = Id(6);

fn piece(id: u32, name: &str, kind: Kind) -> Piece {
    let (condition, otherwise, steps) = Default::default();
    let place = Place { at: [id as u8, 30, 0], ..Place::default() };
    Piece { id: Id(id), name: name.into(), place, kind, condition, otherwise, steps }
}

fn world() -> Manifest {
    let pieces = vec![
        piece(4, "Notice", Kind::Sign { text: "Hi".into() }),
        piece(5, "Plate", Kind::Zone { size: [3, 2, 3], is_shown: true }),
        piece(6, "Big door", Kind::Door { is_automatic: true }),
    ];
    Manifest {
        name: "Testland".into(),
        variables: vec![Variable { id: SCORE, name: "my 점수".into(), is_shared: false, start: 0 }],
        items: vec![Item { id: Id(2), name: "Key".into(), picture: "🔑".into() }],
        scenes: vec![Scene { id: Id(3), name: "Lawn".into(), island: IslandId([1; 16]), spawn: None, pieces }],
        last_id: 6,
        ..Manifest::default()
    }
}

struct Fixed(u64);

impl Facts for Fixed {
    fn players(&self) -> usize {
        2
    }
    fn variable(&self, _: VariableId) -> i32 {
        7
    }
    fn count(&self, _: ItemId) -> u32 {
        3
    }
    fn has_read(&self, _: PieceId) -> bool {
        false
    }
    fn inside(&self, _: PieceId) -> usize {
        4
    }
    fn is_on(&self, _: PieceId) -> bool {
        true
    }
    fn roll(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }
}

#[track_caller]
fn assert_values(cases: &[(&str, i32)]) {
    for &(text, value) in cases {
        assert_eq!(Formula::read(text, &world()).map(|it| it.value(&mut Fixed(0))), Ok(value), "{text}");
    }
}

#[test]
fn arithmetic_goes_by_the_usual_order_and_never_fails() {
    assert_values(&[
        ("1 + 2 * 3", 7),
        ("(1 + 2) * 3", 9),
        ("10 - 3 - 2", 5),
        ("7 / 2", 3),
        ("7 % 4", 3),
        ("2 - -3", 5),
    ]);
    assert_values(&[("1 / 0", 0), ("1 % 0", 0), ("999999999 * 999999999", NUMBER), ("-999999999 - 5", -NUMBER)]);
}

#[test]
fn comparisons_and_logic_give_one_or_nought() {
    assert_values(&[
        ("[._players] >= 2", 1),
        ("[._players] > 2", 0),
        ("1 = 1", 1),
        ("1 == 2", 0),
        ("1 != 2", 1),
        ("2 <= 1", 0),
    ]);
    assert_values(&[
        ("1 or 1 and 0", 1),
        ("5 && 3", 1),
        ("0 || no", 0),
        ("not 1 = 2", 1),
        ("!yes", 0),
        ("", 1),
        ("  ", 1),
    ]);
}

#[test]
fn functions_ask_about_the_bag_signs_zones_and_doors() {
    assert_values(&[(r#"has("Key")"#, 1), (r#"count("Key")"#, 3), (r#"read("Notice")"#, 0), (r#"inside("Plate")"#, 4)]);
    assert_values(&[(r#"on("Big door")"#, 1), ("min(4, [.my 점수])", 4), ("max(4, [.my 점수])", 7)]);
    let (die, facts) = (Formula::read("random(6, 1)", &world()).unwrap(), &mut Fixed(0));
    assert_eq!([(); 6].map(|()| die.value(facts)), [2, 3, 4, 5, 6, 1]);
}

#[test]
fn a_tablets_quotes_signs_and_capitals_are_understood() {
    assert_values(&[
        ("Has(“key”) AND 6 ÷ 2 × 3 ≥ 9", 1),
        ("5 − 2 ≠ 3", 0),
        ("[. MY 점수 ]\u{a0}+\u{3000}[_players]", 9),
    ]);
}

#[test]
fn a_mistake_is_placed_by_its_characters() {
    let cases = [
        ("[.my 점수] + [.scor]", Slip::NoSuchVariable, "[.scor]"),
        ("score > 1", Slip::UnknownWord, "score"),
        ("1 +", Slip::NeedsValue, ""),
        ("1 2", Slip::NeedsOperator, "2"),
        ("1.5", Slip::NeedsOperator, "."),
        ("1 order", Slip::NeedsOperator, "o"),
        ("(1 + 2", Slip::NeedsClosingBracket, ""),
        ("min(1 2)", Slip::NeedsComma, "2"),
        ("has(Key)", Slip::NeedsName, "K"),
        ("has(\"Key)", Slip::NeedsClosingQuote, ""),
        ("has(\"Kye\")", Slip::NoSuchItem, "Kye"),
        ("read(\"Plate\")", Slip::NoSuchSign, "Plate"),
        ("inside(\"Notice\")", Slip::NoSuchZone, "Notice"),
        ("on(\"Notice\")", Slip::NoSuchSwitch, "Notice"),
        ("1000000000", Slip::NumberTooBig, "1000000000"),
    ];
    for (text, slip, marked) in cases {
        let mistake = Formula::read(text, &world()).unwrap_err();
        let shown: String = text.chars().take(mistake.at.end).skip(mistake.at.start).collect();
        assert_eq!((mistake.slip, &*shown), (slip, marked), "{text}");
    }
}

#[test]
fn a_formula_is_limited_in_length_and_depth() {
    let slip = |text: String| Formula::read(&text, &world()).err().map(|it| it.slip);
    let nested = |depth| "(".repeat(depth) + "1" + &")".repeat(depth);
    assert_eq!([FORMULA_DEPTH, FORMULA_DEPTH + 1].map(nested).map(slip), [None, Some(Slip::TooDeep)]);
    let long = |chars| " ".repeat(chars - 1) + "1";
    assert_eq!([FORMULA_CHARS, FORMULA_CHARS + 1].map(long).map(slip), [None, Some(Slip::TooLong)]);
}

#[test]
fn a_text_shows_variables_and_leaves_the_rest() {
    let filled = formula::fill("[.my 점수] of [._players], [.nope] [. and [x]", &world(), &mut Fixed(0));
    assert_eq!(filled, "7 of 2, [.nope] [. and [x]");
}

#[test]
fn each_fault_is_found_where_it_stands() {
    let step = |world: &mut Manifest, effect| world.scenes[0].pieces[2].steps.push(Step { only_if: "".into(), effect });
    let faults_after = |change: &dyn Fn(&mut Manifest)| {
        let mut world = world();
        change(&mut world);
        check::faults(&world)
    };
    assert_eq!(faults_after(&|_| {}), []);
    assert_eq!(faults_after(&|it| it.scenes.clear()), [(Site::World, Fault::NeedsScene)]);
    assert_eq!(faults_after(&|it| it.name = "\u{200B}".into()), [(Site::World, Fault::NeedsName)]);
    assert_eq!(
        faults_after(&|it| it.scenes[0].pieces[2].name = "PLATE".into()),
        [(Site::Piece(DOOR), Fault::NameTaken)]
    );
    assert_eq!(faults_after(&|it| step(it, Effect::Move { to: Id(99) })), [(Site::Step(DOOR, 0), Fault::Dangling)]);
    let open = || Effect::Open { door: DOOR, is_open: true };
    assert_eq!(faults_after(&|it| step(it, open())), [(Site::Step(DOOR, 0), Fault::Automatic)]);
    assert_eq!(faults_after(&|it| it.scenes[0].pieces[0].place.at = [6, 31, 0]).len(), 2, "a sign in the door's top");
    let faults = faults_after(&|it| it.scenes[0].pieces[2].condition = "1 +".into());
    assert!(matches!(faults[..], [(Site::Condition(DOOR), Fault::Formula(_))]));
}

#[test]
fn only_pieces_that_take_up_one_cell_of_one_scene_are_crowded() {
    let mut world = world();
    let [sign, plate, door] = &mut world.scenes[0].pieces[..] else { unreachable!() };
    (sign.place, plate.place) = (door.place, door.place);
    assert_eq!(check::faults(&world), [Id(4), DOOR].map(|id| (Site::Piece(id), Fault::Crowded)));
    let pieces = vec![world.scenes[0].pieces.remove(0)];
    world.scenes.push(Scene { id: Id(7), pieces, ..world.scenes[0].clone() });
    assert_eq!(check::faults(&world), []);
}

#[test]
fn no_variable_can_stand_in_for_the_headcount() {
    let mut world = world();
    world.variables[0].name = "_Players".into();
    assert_eq!(check::faults(&world), [(Site::Variable(SCORE), Fault::NameUnfit)]);
    assert_eq!(Formula::read("[._players]", &world), Ok(Formula::Players));
}

#[test]
fn a_world_beyond_its_limits_or_with_an_id_twice_is_refused() {
    let with_buttons = |ids: std::ops::Range<u32>| {
        let mut world = Manifest { last_id: ids.end, ..world() };
        world.scenes[0].pieces = ids.map(|id| piece(id, "Button", Kind::Button)).collect();
        check::is_within_limits(&world)
    };
    let most = PIECES as u32;
    assert_eq!([4..4 + most, 4..5 + most, 3..5].map(with_buttons), [true, false, false]);
}

#[test]
fn a_scene_holds_nothing_of_who_visited_or_the_passcode() {
    let section = |name: &str| isles_save::Section { name: name.into(), version: 1, bytes: vec![1] };
    let island = isles_save::write(&["cells", "gate", "visitors", "ledger", "about", "whereabouts"].map(section));
    let scene = scenes::from_island(&island).unwrap();
    assert_eq!(isles_save::read(&scene).unwrap(), ["cells", "about"].map(section));
    let files = vec![scene, Vec::new()];
    assert_eq!(scenes::unpack(&scenes::pack(&files)).unwrap(), files);
    assert!(scenes::unpack(&scenes::pack(&files)[..9]).is_err());
}

#[test]
fn the_first_formats_of_a_manifest_and_a_save_are_read_whole() {
    fn read_whole<T: serde::Serialize + serde::de::DeserializeOwned>(sample: &str) -> T {
        let read = serde_json::from_str(sample).unwrap();
        assert_eq!(serde_json::to_value(&read).unwrap(), serde_json::from_str::<serde_json::Value>(sample).unwrap());
        read
    }
    assert_eq!(check::faults(&read_whole(include_str!("../../../fixtures/worlds/1/manifest.json"))), []);
    read_whole::<Save>(include_str!("../../../fixtures/worlds/1/save.json"));
}

#[test]
fn a_wide_chain_stops_at_its_limit_of_steps_and_so_do_all_of_one_tick_together() {
    let mut world = world();
    let count = Step { only_if: "".into(), effect: Effect::Set { variable: SCORE, to: "[.my 점수] + 1".into() } };
    let flick = |lamp, is_lit| Step { only_if: "".into(), effect: Effect::Light { lamp: Id(lamp), is_lit } };
    // Each of five lamps lights the next five times over: shallow, but thousands of steps.
    for id in 10..15 {
        let flicks = (0..5).flat_map(|_| [flick(id + 1, false), flick(id + 1, true)]);
        let steps = [count.clone()].into_iter().chain(flicks).collect();
        world.scenes[0].pieces.push(Piece { steps, ..piece(id, "Lamp", Kind::Lamp { is_automatic: false }) });
    }
    let (script, (pocket, notes, sent)) = (Script::new(world), Default::default());
    let actor = Actor { script: &script, scene: Id(3), within: &[], gates: &[], pocket, notes, sent };
    let mut acts = Acts::new(Commons::default(), vec![actor], 1);
    let lit = |acts: &Acts| acts.actors[0].pocket.variables[0].1 as usize;
    acts.touch(0, Id(10));
    let by_one_chain = lit(&acts);
    assert!((2..CHAIN_STEPS).contains(&by_one_chain));
    assert_eq!(acts.actors[0].notes, [Note::Loop("Lamp".into())]);
    (0..1_000).for_each(|_| acts.touch(0, Id(10)));
    assert!(lit(&acts) <= by_one_chain * TICK_STEPS / CHAIN_STEPS);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3_000))]

    #[test]
    fn any_jumble_gives_a_number_or_a_mistake_inside_it(
        text in r#"(\(|\)|\[\.?|\]|"|,| |-|\+|\*|/|%|<|=|!|not |and|min|random|has|Key|_players|[0-9]{1,10}|\PC){0,40}"#,
    ) {
        match Formula::read(&text, &world()) {
            Ok(formula) => prop_assert!(formula.value(&mut Fixed(u64::MAX - 99)).abs() <= NUMBER),
            Err(mistake) => prop_assert!(mistake.at.start <= mistake.at.end && mistake.at.end <= text.chars().count()),
        }
    }
}
