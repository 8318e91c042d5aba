use glam::{IVec3, Vec3};
use isles_catalog::{BlockId, Cell, Monster};
use isles_features::emotes::Emoting;
use isles_features::house_rules::HouseRules;
use isles_features::pets::Treat;
use isles_features::talk::{Say, TalkRule};
use isles_island::bodies::{self, Stance, Yaw};
use isles_island::dizziness::{Dizzy, is_dizzy};
use isles_island::foes::{self, Foe};
use isles_island::players::{Player, RenameMe};
use isles_island::{acting, edits, handiwork};
use isles_peers::friend::is_a_goodbye;
use isles_peers::model::Trouble;
use isles_profile::look::Hat;
use isles_profile::{Emote, PetKind};
use isles_wire::Millis;

use super::*;

impl Play {
    fn move_mina(&mut self, by: IVec3) {
        let (slot, to) = (self.lawn.slot(MINA), self.lawn.feet(MINA).as_ivec3() + by);
        bodies::stand_at(self.lawn.residence.island_mut(), slot, to, Yaw::default());
        self.tick();
    }

    fn gap(&mut self) -> f32 {
        self.lawn.feet(MINA).distance(self.lawn.feet(PIP))
    }
}

#[test]
fn it_comes_in_marked_as_an_ai_with_its_look_and_pet_and_says_hello_with_no_model() {
    let mut play = Play::invited();
    let slot = play.lawn.slot(PIP);
    let Player { name, look, .. } = play.lawn.island().get::<Player>(&slot).unwrap().clone();
    assert_eq!((name.as_str(), look.hat, look.pet.kind), ("🤖 Pip (AI)", Hat::Headphones, PetKind::BabyDragon));
    assert_eq!(play.said(), ["Hi Mina! I'm Pip, an AI friend. Ask me to build something!"]);
    assert!(play.question.is_none());
    play.move_mina(IVec3::Z * -2);
    play.within(3, |play| {
        let to_mina = (play.lawn.feet(MINA) - play.lawn.feet(PIP)).normalize();
        isles_island::steering::heading(play.lawn.body(PIP).yaw.radians()).dot(to_mina) > 0.8
    });
    play.lawn.ask(PIP, &RenameMe("A real child".into())).unwrap();
    assert_eq!(play.lawn.island().get::<Player>(&slot).unwrap().name, "🤖 A real child (AI)");
}

#[test]
fn the_model_is_told_of_the_island_who_is_there_and_the_talk_since_it_came_and_its_answer_is_said() {
    let mut play = Play::invited();
    let told = play.exchange("안녕! 뭐 해?", json!({ "say": "안녕! 같이 놀자!", "act": "emote", "what": "Dance" }));
    for part in
        ["Otter Cove", r#""name":"Mina""#, "Baby dragon", "in the language that the child last used", "You are an AI"]
    {
        assert!(told.contains(part), "{part} is not in {told}");
    }
    assert!(
        told.ends_with("user: {\"player\":\"Mina\",\"says\":\"안녕! 뭐 해?\"}\n") && !told.contains("from before"),
        "{told}"
    );
    let slot = play.lawn.slot(PIP);
    assert_eq!(play.lawn.island().get::<Emoting>(&slot).unwrap().emote, Emote::Dance);
    let told = play.exchange("pet my dragon", json!({ "act": "pet" }));
    assert!(told.contains(r#"assistant: {"act":"emote","say":"안녕! 같이 놀자!","what":"dance"}"#), "{told}");
    assert_eq!((play.said().len(), play.lawn.island().rows::<Treat>()[0].1.by), (2, slot));
}

#[test]
fn an_act_that_is_not_on_the_list_does_nothing_and_an_unfit_line_is_not_said() {
    let mut play = Play::invited();
    let before = play.lawn.island().grid().hash_as(isles_features::treasures::left_out);
    for answer in
        [json!({ "act": "dig", "say": 7 }), json!({ "act": "build", "what": "volcano" }), json!({ "act": ["home"] })]
    {
        play.exchange("do something", answer);
    }
    play.exchange("hello", json!({ "say": "Hi! Where do you live?" }));
    assert_eq!(
        play.said()[1..],
        ["I'm an AI, and I can't talk about that. If something worries you, tell a grown-up you trust."]
    );
    assert!(play.lawn.island().grid().hash_as(isles_features::treasures::left_out) == before && !play.has_gone());
}

#[test]
fn asked_for_a_house_it_puts_one_in_front_of_the_child() {
    let mut play = Play::invited();
    play.exchange("build me a house", build("house"));
    play.within(5, |play| play.count(BlockId::BLUE_DOOR) == 2);
    let (mina, grid) = (play.lawn.feet(MINA).as_ivec3(), play.lawn.island().grid().clone());
    assert!((4..=15).any(|ahead| grid.get(mina + IVec3::Z * ahead).block() == BlockId::BLUE_DOOR));
    play.wait(5);
    assert_eq!((play.count(BlockId::BLUE_DOOR), play.said().len()), (2, 2));
}

#[test]
fn it_builds_over_nothing_that_a_child_has_made_even_of_flowers_and_keeps_the_owners_rules() {
    let mut play = Play::invited();
    let (mina, span) = (play.lawn.feet(MINA).as_ivec3(), || -24..=24);
    let beds: Vec<_> =
        span().flat_map(|x| span().map(move |z| (mina + IVec3::new(x, 0, z), Cell::of(BlockId::TULIP)))).collect();
    edits::lay(play.lawn.residence.island_mut(), &beds);
    handiwork::note(play.lawn.residence.island_mut(), &beds);
    let tulips = play.count(BlockId::TULIP);
    play.exchange("a house please", build("cozy_house"));
    play.within(5, |play| play.said().last().unwrap().contains("no room"));
    assert_eq!((play.count(BlockId::TULIP), play.count(BlockId::BLUE_DOOR)), (tulips, 0));

    let mut play = Play::invited();
    play.lawn.ask(MINA, &HouseRules { friends_visit: true, friends_build: false }).unwrap();
    assert!(play.exchange("a house please", build("cozy_house")).contains(r#""can_build":[]"#));
    play.within(5, |play| play.said().last().unwrap().contains("Only the owner"));
    assert_eq!(play.count(BlockId::BLUE_DOOR), 0);
}

#[test]
fn on_an_island_of_phrases_only_it_speaks_in_those() {
    let mut island = minas_island();
    let mut lawn = Lawn::on({
        island.put((), TalkRule { phrases_only: true });
        island
    });
    lawn.arrive(MINA, "Mina", Look::default());
    let mut play = Play::joining(lawn, Occasion::Invited(MINA));
    play.wait(1);
    for answer in ["Let's fly!", "Something of its own"] {
        play.lawn.ask(MINA, &Say::Phrase(0)).unwrap();
        assert!(play.model_gives(Ok(json!({ "say": answer }))).contains("say_only_one_of"));
    }
    assert_eq!(play.said(), ["Hello!", "Let's fly!", "That's okay!"]);
}

#[test]
fn while_the_model_is_slow_it_walks_after_its_friend_and_flies_to_one_far_off_and_then_stays_when_told() {
    let mut play = Play::invited();
    play.lawn.say(MINA, "come on");
    for (way, flies) in [(IVec3::X * 10, false), (IVec3::Z * 35, true)] {
        let mut has_flown = false;
        play.move_mina(way);
        play.within(20, |play| {
            has_flown |= play.lawn.body(PIP).stance == Stance::Flying;
            play.gap() < 4.0 && play.lawn.body(PIP).stance == Stance::Standing
        });
        assert_eq!(has_flown, flies);
    }
    play.model_gives(Ok(json!({ "act": "stay" })));
    play.move_mina(IVec3::Z * -15);
    play.wait(5);
    assert!(play.gap() > 10.0);
    play.exchange("follow me", json!({ "act": "follow" }));
    play.within(10, |play| play.gap() < 4.0);
}

#[test]
fn it_gets_over_a_wall_that_is_between_it_and_its_friend() {
    let mut play = Play::invited();
    let start = play.lawn.feet(MINA).as_ivec3();
    let wall =
        (-12..=12).flat_map(|x| (0..5).map(move |y| (start + IVec3::new(x, y, 4), Cell::of(BlockId::BRICK_RED))));
    edits::lay(play.lawn.residence.island_mut(), &wall.collect::<Vec<_>>());
    play.move_mina(IVec3::Z * 12);
    play.within(15, |play| play.gap() < 4.0);
}

#[test]
fn even_when_told_to_stay_it_helps_a_dizzy_friend_up_and_bops_a_monster_that_comes_at_one() {
    let mut play = Play::invited();
    play.exchange("stay there", json!({ "act": "stay" }));
    play.move_mina(IVec3::Z * 16);
    let (mina, until) = (play.lawn.slot(MINA), play.lawn.island().clock() + Millis(60_000));
    play.lawn.residence.island_mut().put(mina, Dizzy { until });
    play.within(8, |play| !is_dizzy(play.lawn.island(), mina));

    let near = play.lawn.feet(MINA) + Vec3::X * 4.0;
    let island = play.lawn.residence.island_mut();
    island.put((), isles_features::monsters::MonstersOn(true));
    let id = foes::add(island, Monster::ALL[0], foes::footing(island, Monster::ALL[0], near).unwrap()).unwrap();
    play.within(15, |play| play.lawn.island().get::<Foe>(&id).is_some_and(|foe| foe.hearts < foe.most_hearts));
}

#[test]
fn with_the_model_away_it_says_so_once_and_plays_on() {
    let mut play = Play::invited();
    for _ in 0..3 {
        play.lawn.say(MINA, "hello?");
        play.model_gives(Err(Trouble::NoCredit));
    }
    assert_eq!(play.said()[1..], ["I can't think of words just now, but I can still play!"]);
    assert!(
        play.lawn
            .island()
            .rows::<isles_features::emotes::Emoting>()
            .iter()
            .any(|(_, it)| it.emote == isles_profile::Emote::Surprise)
    );
    for (words, doors) in
        [("I want to build a house", 0), ("please don't build me a house", 0), ("Can you build a HOUSE?", 2)]
    {
        play.lawn.say(MINA, words);
        play.model_gives(Err(Trouble::NoCredit));
        assert_eq!(play.count(BlockId::BLUE_DOOR), doors, "{words}");
    }
}

#[test]
fn it_goes_home_on_a_goodbye_whatever_the_model_says_or_if_it_says_nothing_and_when_the_model_says_to() {
    let follow = json!({ "say": "I'll stay!", "act": "follow" });
    for (words, answer) in
        [("bye pip", Some(follow)), ("잘 가!", None), ("I want to play alone", Some(json!({ "act": "home" })))]
    {
        let mut play = Play::invited();
        play.lawn.say(MINA, words);
        answer.into_iter().for_each(|answer| _ = play.model_gives(Ok(answer)));
        play.within(9, Play::has_gone);
        assert_eq!(play.said().len(), 2, "{words}");
    }
}

#[test]
fn a_goodbye_to_somebody_else_is_not_for_it() {
    let mut play = Play::invited();
    play.lawn.arrive(THEO, "Theo", Look::default());
    play.lawn.say(THEO, "bye!");
    play.exchange("bye Theo", json!({}));
    play.wait(20);
    assert!(!play.has_gone());
}

#[test]
fn goodbyes_are_noticed_in_three_languages_and_the_stock_phrases_but_not_inside_other_words() {
    let goodbyes = [
        "BYE!!",
        "Bye for now!",
        "See you soon!",
        "Good night!",
        "ok go home pip",
        "I have to go now",
        "¡Adiós!",
        "안녕히 가세요",
        "잘가~",
    ];
    goodbyes.iter().for_each(|words| assert!(is_a_goodbye(words), "{words}"));
    let others = ["maybe", "a byelaw", "don't go home", "I can't see you", "안녕!", "Hello!", "집에 가지 마"];
    let play = ["I see you Pip!", "let's go home", "I have to go get wood", "집에 가자"];
    others.iter().chain(&play).for_each(|words| assert!(!is_a_goodbye(words), "{words}"));
}

#[test]
fn left_alone_it_is_never_made_acting_owner_and_goes_home() {
    let mut play = Play::invited();
    play.lawn.residence.move_out(MINA);
    assert!((18..=21).contains(&play.within(30, Play::has_gone)));
    let slot = play.lawn.slot(PIP);
    assert!(!acting::is_acting(play.lawn.island(), slot));
}

#[test]
fn having_dropped_in_it_stays_a_quarter_of_an_hour() {
    let mut play = Play::visiting(minas_island(), Occasion::DroppedIn);
    assert_eq!(play.within(1_000, Play::has_gone) / 60, 15);
    assert_eq!(play.said().last().unwrap(), "Bye for now!");
}
