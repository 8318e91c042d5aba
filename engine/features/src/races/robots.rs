//! The computer's drivers, who borrow the karts that nobody is in and put them back afterwards.

use isles_catalog::Vehicle;
use isles_island::bodies::Yaw;
use isles_island::creatures::Tenths;
use isles_island::fleet::{self, Helm, Motion, Stand, VehicleId};
use isles_island::players::MOST_PLAYERS;
use isles_island::{Audience, Island, Point, Row, Rules};
use isles_terrain::Oval;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::LAPS;

/// Along the middle of the track, in cells a second.
pub const ROBOT_SPEEDS: [f32; 3] = [7.2, 8.0, 8.8];
/// To get up to speed.
const PULLING_AWAY_S: f32 = 1.0;
/// Between the middles of two, in cells.
const KART_ROOM: f32 = 1.5;
const MOVE: Tenths = Tenths(2);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Robot {
    pub kart: VehicleId,
    home: (Point, Yaw),
    /// On the starting grid.
    place: u8,
}

impl Row for Robot {
    /// Its place in [`ROBOT_SPEEDS`].
    type Key = u8;
    const NAME: &'static str = "race-robots";
    const AUDIENCE: Audience = Audience::Everyone;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Robot>();
}

/// Behind the players. Gives how many there are.
pub(super) fn line_up(island: &mut Island, oval: Oval, players: u8) -> u8 {
    let is_free = |(_, it): &&(VehicleId, Motion)| {
        it.kind == Vehicle::Kart && it.helm != Helm::Player && super::is_at_the_track(oval, it.to.0.position())
    };
    let karts: Vec<_> = island.rows::<Motion>().iter().filter(is_free).take(ROBOT_SPEEDS.len()).copied().collect();
    for (number, &(kart, motion)) in (0..).zip(&karts) {
        let robot = Robot { kart, home: motion.to, place: players + number };
        fleet::put(island, kart, Helm::Robot, stand(oval, number, robot, 0.0).rounded());
        island.put(number, robot);
    }
    karts.len() as u8
}

/// From the line, this long after the start.
pub(super) fn distance(oval: Oval, number: u8, robot: Robot, seconds: f32) -> f32 {
    let pulling_away = seconds.min(PULLING_AWAY_S);
    let at_full_speed_s = seconds - pulling_away + pulling_away * pulling_away / (2.0 * PULLING_AWAY_S);
    oval.grid_place(robot.place.into()).0 + ROBOT_SPEEDS[usize::from(number) % ROBOT_SPEEDS.len()] * at_full_speed_s
}

/// Each takes a lane of its own, and wanders a little in it.
fn stand(oval: Oval, number: u8, robot: Robot, seconds: f32) -> Stand {
    let lane = (1.0 - f32::from(number)) * 1.8 + 0.3 * (seconds * 0.9 + f32::from(number)).sin();
    let (grid_lane, share) = (oval.grid_place(robot.place.into()).1, (seconds / 3.0).min(1.0));
    let (floor, yaw) = oval.at(distance(oval, number, robot, seconds), grid_lane + (lane - grid_lane) * share);
    Stand { floor, yaw }
}

/// Gives each one's laps so far.
pub(super) fn drive(island: &mut Island, oval: Oval, raced: Millis) -> Vec<(u8, u8)> {
    let robots = island.rows::<Robot>().to_vec();
    let drive_one = |(number, robot): (u8, Robot)| {
        if island.get::<Motion>(&robot.kart).is_some_and(|motion| island.clock() >= motion.ends()) {
            let to = stand(oval, number, robot, (raced + MOVE.millis()).seconds());
            fleet::send(island, robot.kart, Helm::Robot, to, MOVE);
        }
        (number, ((distance(oval, number, robot, raced.seconds()) / Oval::LENGTH) as u8).min(LAPS))
    };
    robots.into_iter().map(drive_one).collect()
}

pub(super) fn go_home(island: &mut Island) {
    while let Some(&(number, robot)) = island.rows::<Robot>().first() {
        fleet::put(island, robot.kart, Helm::LET_GO, free_place(island, robot).unwrap_or(robot.home));
        island.remove::<Robot>(number);
    }
}

/// Its home, unless a player has been lined up there. Then it is the first place on the grid with room.
fn free_place(island: &Island, robot: Robot) -> Option<(Point, Yaw)> {
    let oval = super::oval(island)?;
    let on_the_grid = (0..usize::from(MOST_PLAYERS) + ROBOT_SPEEDS.len()).map(|place| {
        let (along, aside) = oval.grid_place(place);
        let (floor, yaw) = oval.at(along, aside);
        Stand { floor, yaw }.rounded()
    });
    let others = island.rows::<Motion>().iter().filter(|(_, motion)| motion.helm != Helm::Robot);
    let taken: Vec<Stand> = others.filter_map(|&(id, _)| fleet::sight(island, id, island.clock())).collect();
    let has_room = |(place, _): &(Point, Yaw)| taken.iter().all(|it| it.floor.distance(place.position()) >= KART_ROOM);
    [robot.home].into_iter().chain(on_the_grid).find(has_room)
}
