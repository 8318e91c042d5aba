//! Each example world, played to its end on foot.

use glam::{IVec3, Vec2, Vec3Swizzles};
use isles_island::about::About;
use isles_island::{Spot, file};
use isles_play::examples::Example;
use isles_wire::{IslandId, PlayerId};
use isles_worlds::{Manifest, scenes};

use super::Outing;

struct Game {
    outing: Outing,
    world: Manifest,
    start: IVec3,
}

impl Game {
    /// Publishing checks that it has no faults.
    fn of(example: Example) -> Game {
        let (world, islands) = example.make(isles_play::rules(), PlayerId([1; 16]), IslandId([9; 16]));
        let ids: Vec<_> = islands.iter().map(|it| About::of(it).unwrap().id).collect();
        assert_eq!(ids, world.scenes.iter().map(|it| it.island).collect::<Vec<_>>());
        assert!(ids.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(islands.iter().all(|it| !isles_features::house_rules::HouseRules::of(it).friends_visit));
        let files = islands.iter().map(|it| scenes::from_island(&file::save(it)).unwrap()).collect();
        let (mut outing, start) =
            (Outing::in_world(world.clone(), files), About::of(&islands[0]).unwrap().start.cell());
        outing.enter();
        Game { outing, world, start }
    }

    fn cell_of(&self, name: &str) -> IVec3 {
        self.world.pieces().find(|it| it.1.name == name).unwrap().1.place.at.map(i32::from).into()
    }

    #[track_caller]
    fn walk(&mut self, who: usize, way: &[[i32; 2]]) {
        for &[x, z] in way {
            let is_there = self.outing.walk_to(who, self.start + IVec3::new(x, 0, z));
            assert!(is_there, "stuck at {} on the way to {x}, {z}", self.outing.feet(who) - self.start.as_vec3());
        }
    }

    fn press(&mut self, name: &str) -> String {
        self.outing.press(0, self.cell_of(name));
        self.outing.told(0)
    }

    /// A jump from a standstill to each of these cells in turn.
    #[track_caller]
    fn hop(&mut self, way: &[[i32; 3]]) {
        for &to in way {
            let goal = Spot::of(self.start + IVec3::from(to)).floor();
            for tick in 0..24 {
                let heading = ((goal - self.outing.feet(0)).xz() * 2.0).clamp_length_max(1.0);
                (self.outing.pages[0].intent.heading, self.outing.pages[0].intent.jump) =
                    (heading, (2..5).contains(&tick));
                self.outing.ticks(1);
            }
            self.outing.pages[0].intent.heading = Vec2::ZERO;
            self.outing.ticks(6);
            assert!(
                self.outing.feet(0).distance(goal) < 0.7,
                "missed {to:?}: {}",
                self.outing.feet(0) - self.start.as_vec3()
            );
        }
    }
}

#[test]
fn the_treasure_hunts_clues_lead_in_order_to_a_key_a_second_scene_and_the_treasure() {
    let mut game = Game::of(Example::TreasureHunt);
    game.walk(0, &[[0, 16]]);
    assert!(game.press("Locked door").starts_with("It is locked."));
    game.walk(0, &[[0, 7], [-9, 7]]);
    assert!(game.press("Snowman clue").starts_with("This clue makes no sense yet."));
    for (way, clue) in
        [([[0, 6], [0, 3]], "Captain's note"), ([[0, 7], [13, 9]], "Rainbow clue"), ([[0, 7], [-9, 7]], "Snowman clue")]
    {
        game.walk(0, &way);
        game.press(clue);
    }
    game.walk(
        0,
        &[[-6, 7], [-6, 15], [-10, 15], [-10, 27], [-14, 26], [-10, 27], [-10, 15], [-6, 15], [0, 12], [0, 16]],
    );
    assert_eq!((game.outing.bag(0), game.outing.belongings(0).journal.len()), (vec!["1 Key".to_owned()], 4));
    game.press("Locked door");
    game.outing.walk_to(0, game.cell_of("Magic carpet"));
    game.outing.wait(1);
    game.walk(0, &[[8, -4], [0, -1], [5, 2], [5, 7], [0, 7], [0, 12]]);
    assert!(!game.outing.walk_to(0, game.cell_of("Treasure")));
    game.walk(0, &[[0, 7], [-5, 2], [-5, 7], [0, 7], [0, 19]]);
    assert_eq!(game.outing.bag(0), ["1 Key", "3 Gem", "1 Trophy"]);
}

#[test]
fn the_door_puzzle_opens_for_two_on_the_plates_with_one_prize_and_can_be_locked_again() {
    let mut game = Game::of(Example::DoorPuzzle);
    game.walk(0, &[[4, 5]]);
    assert_eq!(game.outing.told(0), "You need a friend for the other plate!");
    let friend = game.outing.enter();
    game.walk(friend, &[[0, 9]]);
    assert!(!game.outing.walk_to(friend, game.cell_of("Prize")));
    game.walk(friend, &[[0, 7], [-4, 5]]);
    [0, friend].into_iter().for_each(|who| game.walk(who, &[[0, 7], [0, 16]]));
    assert_eq!([game.outing.bag(0), game.outing.bag(friend)], [vec!["1 Medal", "1 Crown"], vec!["1 Medal"]]);
    game.walk(0, &[[0, 2]]);
    game.press("Lock it again");
    game.walk(friend, &[[0, 9]]);
    assert!(!game.outing.walk_to(friend, game.cell_of("Prize")));
}

#[test]
fn the_obstacle_course_can_be_jumped_and_a_splash_goes_back_to_the_last_checkpoint() {
    let mut game = Game::of(Example::ObstacleCourse);
    let splash = |game: &mut Game, from: [i32; 3], back_to: &str| {
        game.outing.walk_to(0, game.start + IVec3::from(from) + IVec3::new(7, 0, 4));
        game.outing.wait(1);
        assert_eq!(game.outing.feet(0).floor().as_ivec3(), game.cell_of(back_to));
    };
    splash(&mut game, [0, 0, 3], "Start");
    game.walk(0, &[[0, 3]]);
    game.hop(&[[0, 0, 5], [0, 0, 6], [1, 0, 8], [1, 0, 9], [0, 0, 11], [0, 0, 12], [0, 0, 14]]);
    splash(&mut game, [0, 0, 11], "Checkpoint 1");
    game.walk(0, &[[0, 19], [-3, 19], [-3, 22], [1, 22], [1, 24]]);
    game.hop(&[
        [1, 0, 26],
        [0, 0, 28],
        [0, 1, 30],
        [0, 1, 31],
        [-2, 2, 32],
        [-2, 2, 33],
        [-2, 3, 35],
        [-1, 3, 36],
        [-1, 3, 38],
    ]);
    game.walk(0, &[[0, 41]]);
    assert_eq!(
        (game.outing.told(0), game.outing.bag(0)),
        ("You made it! Splashes: 2".into(), vec!["1 Medal".to_owned()])
    );
    game.press("Go again");
    assert_eq!(game.outing.feet(0).floor().as_ivec3(), game.start);
}
