//! One row for each kind of vehicle, in toy box order, and then the rides.

use crate::table::table;
use crate::vehicle::{Going, VehicleRow};

const WHEELED: VehicleRow = VehicleRow {
    key: "",
    name: "",
    emoji: "",
    going: Going::Wheels,
    radius: 0.7,
    height: 1.7,
    reach: 1.1,
    draft: 0.4,
    walk: 0.0,
    run: 0.0,
    acceleration: 14.0,
    drag: 16.0,
    steering: 3.4,
    seats: &[],
    is_stood_on: false,
    pillion: (0.6, 0.3),
};
const BOAT: VehicleRow =
    VehicleRow { going: Going::Water, draft: 0.3, acceleration: 7.0, drag: 5.0, steering: 2.2, ..WHEELED };
const RIDE: VehicleRow = VehicleRow { acceleration: 0.0, drag: 0.0, steering: 0.0, ..WHEELED };

table! {
    Vehicle: VehicleRow {
        Car {
            key: "car", name: "Car", emoji: "🚗", walk: 7.0, run: 12.0,
            seats: &[[0.0, 0.5, -0.1]], pillion: (0.65, 0.3), ..WHEELED
        }
        Boat {
            key: "boat", name: "Boat", emoji: "🚤", walk: 6.5, run: 10.0, reach: 1.4,
            seats: &[[0.0, 0.55, -0.15]], pillion: (0.7, 0.2), ..BOAT
        }
        Digger {
            key: "digger", name: "Digger", emoji: "🚜", walk: 3.5, run: 5.0, radius: 0.9, height: 1.95, reach: 1.6,
            acceleration: 12.0, drag: 24.0, steering: 2.6, draft: 0.6,
            seats: &[[0.0, 0.8, -0.15]], pillion: (0.65, 0.3), ..WHEELED
        }
        Scooter {
            key: "scooter", name: "Kick scooter", emoji: "🛴", walk: 5.5, run: 9.5, radius: 0.35, height: 1.75,
            reach: 0.65, acceleration: 12.0, drag: 8.0, steering: 5.5, draft: 0.25, is_stood_on: true,
            seats: &[[0.0, 0.22, 0.0]], pillion: (0.6, 0.0), ..WHEELED
        }
        MineCart {
            key: "mine_cart", name: "Mine cart", emoji: "🚃", going: Going::Rails, walk: 7.0, run: 11.0, radius: 0.45,
            reach: 0.85, acceleration: 12.0, drag: 2.0, steering: 2.5,
            seats: &[[0.0, 0.55, 0.05]], pillion: (0.62, 0.3), ..WHEELED
        }
        Bus {
            key: "bus", name: "Bus", emoji: "🚌", walk: 6.0, run: 9.5, radius: 0.95, height: 2.0, reach: 2.5,
            acceleration: 8.0, drag: 11.0, steering: 2.0, draft: 0.5, pillion: (0.6, 0.3),
            seats: &[
                [0.0, 0.85, 1.45], [0.45, 0.85, 0.4], [-0.45, 0.85, 0.4], [0.45, 0.85, -0.65], [-0.45, 0.85, -0.65],
                [0.45, 0.85, -1.7], [-0.45, 0.85, -1.7],
            ],
            ..WHEELED
        }
        Ferry {
            key: "ferry", name: "Ferry", emoji: "⛴️", walk: 5.0, run: 8.0, radius: 1.2, height: 2.2, reach: 2.9,
            acceleration: 4.5, drag: 3.5, steering: 1.4, draft: 0.4, pillion: (0.6, 0.3),
            seats: &[
                [0.0, 1.0, 1.45], [0.5, 1.0, 0.4], [-0.5, 1.0, 0.4], [0.5, 1.0, -0.65], [-0.5, 1.0, -0.65],
                [0.5, 1.0, -1.7], [-0.5, 1.0, -1.7],
            ],
            ..BOAT
        }
        Helicopter {
            key: "helicopter", name: "Helicopter", emoji: "🚁", going: Going::Air { climb: 6.0 }, walk: 8.5, run: 13.0,
            radius: 0.95, height: 2.5, reach: 1.5, acceleration: 11.0, drag: 10.0, steering: 3.0, draft: 0.2,
            seats: &[[0.0, 0.7, 0.65], [0.42, 0.7, -0.35], [-0.42, 0.7, -0.35]], pillion: (0.6, 0.3), ..WHEELED
        }
        Balloon {
            key: "balloon", name: "Hot-air balloon", emoji: "🎈", going: Going::Air { climb: 2.6 }, walk: 3.2, run: 4.5,
            radius: 1.2, height: 6.5, reach: 1.5, acceleration: 2.5, drag: 1.8, steering: 1.5, draft: 0.2,
            seats: &[[0.0, 0.6, 0.65], [0.7, 0.6, 0.5], [-0.7, 0.6, 0.5], [0.36, 0.6, -0.65], [-0.36, 0.6, -0.65]],
            pillion: (0.6, 0.3), ..WHEELED
        }
        Mower {
            key: "mower", name: "Lawn mower", emoji: "🌿", walk: 4.0, run: 6.0, radius: 0.6, height: 1.85, reach: 0.95,
            acceleration: 10.0, drag: 20.0, steering: 3.8,
            seats: &[[0.0, 0.7, -0.25]], pillion: (0.63, 0.15), ..WHEELED
        }
        Kart {
            key: "kart", name: "Go-kart", emoji: "🏎️", walk: 8.5, run: 14.0, radius: 0.55, height: 1.45, reach: 0.95,
            acceleration: 15.0, drag: 12.0, steering: 4.2, draft: 0.25,
            seats: &[[0.0, 0.28, -0.15]], pillion: (0.65, 0.35), ..WHEELED
        }
        MerryGoRound {
            key: "merry_go_round", name: "Merry-go-round", emoji: "🎠", going: Going::Round { turn_ms: 12_000 },
            radius: 4.2, height: 6.5, reach: 4.2, pillion: (0.6, 0.0), ..RIDE
        }
        FerrisWheel {
            key: "ferris_wheel", name: "Ferris wheel", emoji: "🎡", going: Going::Round { turn_ms: 32_000 },
            radius: 3.0, height: 14.5, reach: 1.5, pillion: (0.6, 0.3), ..RIDE
        }
    }
}
