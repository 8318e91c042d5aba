//! Coins, selling, buying, wearing and mending, on one device and on several.
#![cfg(test)]

use isles_catalog::{Count, Gear, Item, Line};
use isles_profile::shop::{Deal, NoDeal, packet_price};
use isles_profile::{BASKET_HOLDS, Look, Outfit, PURSE_HOLDS, Progress, Tally};

const TABLET: &str = "tablet";
const PHONE: &str = "phone";

/// With these coins left after buying this gear.
fn player(device: &str, coins: u64, gear: &[Gear]) -> Progress {
    let mut progress = Progress::default();
    for &gear in gear {
        progress.earn(device, Tally::CoinsGained, gear.def().price.into());
        progress.deal(device, Deal::Buy(gear)).unwrap();
    }
    progress.earn(device, Tally::CoinsGained, coins);
    progress
}

#[track_caller]
fn refuses(progress: &Progress, deal: Deal, why: NoDeal) {
    let mut after = progress.clone();
    assert_eq!((after.deal(TABLET, deal), &after), (Err(why), progress));
}

/// Each device tells the keeper and hears its answer, until all know everything.
fn meet(keeper: &mut Progress, devices: [&mut Progress; 2]) {
    for nth in [0, 1, 0] {
        let here = devices[nth].done_here();
        keeper.merge(&here);
        devices[nth].hear(&keeper.done_elsewhere(&here));
    }
}

#[test]
fn everything_in_the_basket_sells_for_its_price_and_a_jewel_for_more_than_a_fruit() {
    for &item in Item::ALL {
        let (mut progress, price) = (Progress::default(), u64::from(item.def().price));
        progress.earn(TABLET, Tally::Gained(item), 7 - progress.in_basket(item));
        let won = progress.deal(TABLET, Deal::SellOne(item)).unwrap();
        assert_eq!((progress.coins(), progress.in_basket(item), won[0].count), (price, 6, Count::Sales));
        progress.deal(TABLET, Deal::SellAll(item)).unwrap();
        assert_eq!((progress.coins(), progress.in_basket(item), progress.count(Count::Sales)), (7 * price, 0, 2));
        assert!(price > 0 && Item::jewels().all(|jewel| !item.is_food() || jewel.def().price > item.def().price));
        refuses(&progress, Deal::SellOne(item), NoDeal::NotInBasket);
        refuses(&progress, Deal::SellAll(item), NoDeal::NotInBasket);
    }
}

#[test]
fn coins_stop_at_99999_and_nothing_is_sold_for_coins_that_do_not_fit() {
    assert_eq!(player(TABLET, u64::MAX, &[]).coins(), 99_999);
    let mut progress = player(TABLET, PURSE_HOLDS - 120, &[]);
    progress.earn(TABLET, Tally::Gained(Item::Diamond), 5);
    progress.deal(TABLET, Deal::SellAll(Item::Diamond)).unwrap();
    assert_eq!((progress.coins(), progress.in_basket(Item::Diamond)), (PURSE_HOLDS - 20, 3));
    refuses(&progress, Deal::SellOne(Item::Diamond), NoDeal::PurseFull);
}

#[test]
fn gear_is_bought_once_and_in_order_and_each_is_dearer_and_faster_than_the_last() {
    for line in Line::ALL {
        let (mut progress, mut before) = (Progress::default(), None::<Gear>);
        for gear in line.gear() {
            let price = u64::from(gear.def().price);
            progress.earn(TABLET, Tally::CoinsGained, price - 1);
            refuses(&progress, Deal::Buy(gear), NoDeal::TooFewCoins(1));
            progress.earn(TABLET, Tally::CoinsGained, 1);
            for later in line.gear().filter(|&later| later > gear) {
                refuses(&progress, Deal::Buy(later), NoDeal::OutOfOrder(gear));
            }
            progress.deal(TABLET, Deal::Buy(gear)).unwrap();
            assert!(progress.owns(gear) && progress.coins() == 0);
            refuses(&progress, Deal::Buy(gear), NoDeal::AlreadyOwned);
            if let Some(last) = before.replace(gear).map(Gear::def) {
                assert!(last.price < gear.def().price && (line == Line::Weapons || last.speed < gear.def().speed));
            }
        }
        assert_eq!(progress.count(Count::Purchases), line.gear().count() as u64);
    }
}

#[test]
fn vegetables_to_plant_come_in_fives_while_the_basket_has_room() {
    assert_eq!(Item::ALL.iter().filter_map(|&item| packet_price(item)).collect::<Vec<_>>(), [8, 8, 8, 15, 20, 20]);
    let mut progress = player(TABLET, 25, &[]);
    progress.deal(TABLET, Deal::BuySeeds(Item::Corn)).unwrap();
    assert_eq!((progress.coins(), progress.in_basket(Item::Corn), progress.count(Count::Purchases)), (10, 8, 1));
    refuses(&progress, Deal::BuySeeds(Item::Pumpkin), NoDeal::TooFewCoins(10));
    refuses(&progress, Deal::BuySeeds(Item::Diamond), NoDeal::NotForSale);
    progress.earn(TABLET, Tally::Gained(Item::Carrot), BASKET_HOLDS - 7);
    refuses(&progress, Deal::BuySeeds(Item::Carrot), NoDeal::BasketFull);
}

#[test]
fn a_weapon_wears_with_each_swing_and_is_mended_for_half_its_price_times_the_share_worn() {
    let (sword, mut progress) = (Gear::FoamSword, player(TABLET, 19, &[Gear::FoamSword, Gear::BouncySneakers]));
    for gear in [Gear::BouncySneakers, Gear::StarHammer] {
        progress.earn(TABLET, Tally::Wore(gear), 5);
        refuses(&progress, Deal::Mend(gear), NoDeal::NothingToMend);
    }
    refuses(&progress, Deal::Mend(sword), NoDeal::NothingToMend);
    for (swings, wear, price) in [(1, 1, 1), (29, 30, 10), (29, 59, 20), (500, 60, 20)] {
        progress.earn(TABLET, Tally::Wore(sword), swings);
        assert_eq!((progress.wear(sword), progress.price(Deal::Mend(sword))), (wear, price));
        assert_eq!(progress.usable_weapons().is_empty(), wear == 60);
    }
    refuses(&progress, Deal::Mend(sword), NoDeal::TooFewCoins(1));
    progress.earn(TABLET, Tally::CoinsGained, 3);
    progress.deal(TABLET, Deal::Mend(sword)).unwrap();
    assert_eq!((progress.wear(sword), progress.coins(), progress.usable_weapons()), (0, 2, vec![sword]));
}

#[test]
fn only_what_is_owned_is_worn_and_the_next_best_weapon_stands_in_for_a_broken_one() {
    use Gear::*;
    let mut progress = player(TABLET, 500, &[BouncySneakers, RollerSkates, FoamSword, BubbleBlaster, StarHammer]);
    let chosen = Look { outfit: Outfit::of([BouncySneakers, RollerSkates, JetPack, StarHammer]), ..Look::default() };
    for weapon in [StarHammer, BubbleBlaster, FoamSword] {
        assert_eq!(progress.dress(chosen).outfit, Outfit::of([RollerSkates, weapon]));
        progress.earn(TABLET, Tally::Wore(weapon), 1_000);
    }
    assert_eq!(progress.dress(chosen).outfit, Outfit::of([RollerSkates]));
    progress.deal(TABLET, Deal::Mend(StarHammer)).unwrap();
    assert_eq!(progress.dress(chosen).outfit, Outfit::of([RollerSkates, StarHammer]));
    assert_eq!(progress.tidy_outfit(Outfit::default()), Outfit::default());
}

#[test]
fn stored_totals_that_make_no_sense_give_no_silly_sums() {
    let most = u64::MAX;
    let totals = format!(
        r#"{{"gained.coins":{most},"bought.foam_sword":{most},"wore.foam_sword":{most},"bought.moon_boots":1}}"#
    );
    let mut progress: Progress =
        serde_json::from_str(&format!(r#"{{"devices":{{"a":{totals},"b":{totals}}}}}"#)).unwrap();
    assert_eq!((progress.coins(), progress.wear(Gear::FoamSword)), (PURSE_HOLDS, 60));
    assert_eq!(Gear::ALL.iter().filter(|&&gear| progress.owns(gear)).count(), 1);
    progress.deal(TABLET, Deal::Mend(Gear::FoamSword)).unwrap();
    assert_eq!(progress.wear(Gear::FoamSword), 0);
}

#[test]
fn two_devices_add_up_their_coins_gear_and_wear_through_the_keeper() {
    let (mut keeper, mut phone) = (Progress::default(), Progress::default());
    let mut tablet = player(TABLET, 100, &[Gear::FoamSword]);
    meet(&mut keeper, [&mut tablet, &mut phone]);
    for (progress, device, gear) in
        [(&mut tablet, TABLET, Gear::FeatherWings), (&mut phone, PHONE, Gear::BouncySneakers)]
    {
        progress.deal(device, Deal::Buy(gear)).unwrap();
        progress.earn(device, Tally::Wore(Gear::FoamSword), 40);
    }
    for _ in 0..2 {
        meet(&mut keeper, [&mut tablet, &mut phone]);
        for progress in [&tablet, &phone, &keeper] {
            assert_eq!((progress.coins(), progress.wear(Gear::FoamSword)), (50, 60));
            assert!(progress.owns(Gear::FeatherWings) && progress.owns(Gear::BouncySneakers));
        }
    }
    // Both mend it, and it then wears as a new one does.
    tablet.deal(TABLET, Deal::Mend(Gear::FoamSword)).unwrap();
    phone.deal(PHONE, Deal::Mend(Gear::FoamSword)).unwrap();
    meet(&mut keeper, [&mut tablet, &mut phone]);
    assert_eq!(phone.wear(Gear::FoamSword), 0);
    phone.earn(PHONE, Tally::Wore(Gear::FoamSword), 1);
    assert_eq!(phone.wear(Gear::FoamSword), 1);
}

#[test]
fn coins_spent_on_two_devices_at_once_leave_no_debt() {
    let (mut keeper, mut phone, mut tablet) = (Progress::default(), Progress::default(), player(TABLET, 30, &[]));
    meet(&mut keeper, [&mut tablet, &mut phone]);
    tablet.deal(TABLET, Deal::Buy(Gear::FeatherWings)).unwrap();
    phone.deal(PHONE, Deal::Buy(Gear::BouncySneakers)).unwrap();
    meet(&mut keeper, [&mut tablet, &mut phone]);
    assert_eq!(phone.coins(), 0);
    phone.deal(PHONE, Deal::SellOne(Item::Corn)).unwrap();
    assert_eq!(phone.coins(), 2);
}

#[test]
fn a_guest_who_joins_a_login_brings_their_coins_and_gear_and_pays_for_nothing_twice() {
    let mut login = player(TABLET, 7, &[Gear::BouncySneakers, Gear::ZoomySneakers]);
    let guest = player(PHONE, 5, &[Gear::BouncySneakers, Gear::FeatherWings]);
    for _ in 0..2 {
        login.merge(&guest.taken_over("guest"));
        assert_eq!(login.coins(), 7 + 5 + 20);
        assert!(login.owns(Gear::ZoomySneakers) && login.owns(Gear::FeatherWings));
    }
}

#[test]
fn every_total_that_a_player_can_have_fits_the_keepers_limits() {
    let mut progress = player(TABLET, 9_000, Gear::ALL);
    for weapon in Line::Weapons.gear() {
        progress.earn(TABLET, Tally::Wore(weapon), 1);
        progress.deal(TABLET, Deal::Mend(weapon)).unwrap();
    }
    let items = Item::ALL.iter().flat_map(|&item| [Tally::Gained(item), Tally::Spent(item)]);
    items.chain(Count::ALL.iter().copied().map(Tally::Did)).for_each(|tally| _ = progress.earn(TABLET, tally, 1));
    assert!(progress.is_within_limits());
}

#[test]
fn weapons_keep_their_keys_and_their_order_so_that_a_new_one_goes_last() {
    let keys: Vec<_> = isles_catalog::Line::Weapons.gear().map(|gear| gear.def().key).collect();
    assert_eq!(keys[..5], ["foam_sword", "bubble_blaster", "star_hammer", "lava_blade", "bomb_rod"]);
}
