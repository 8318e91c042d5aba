use std::fs;

use isles_catalog::Count;
use isles_keeper::limits;
use isles_profile::Look;
use isles_signaling::errands::Why;
use isles_signaling::errands::family::{Approve, MakeTicket, MyFamily};
use isles_signaling::errands::logins::{
    JoinLogin, LogIn, LogOut, LoginExists, MakeLogin, MyStanding, NewPassword, SharedProfile, ShowTicket,
};
use isles_signaling::{NetEvent, Network, VisitError};
use isles_wire::Millis;

use crate::asking::{PASSWORD, did, island_file};
use crate::town::{ISLAND, Player, Town};

fn username_on(town: &mut Town, page: Player) -> Option<String> {
    town.ask(page, MyStanding {}).unwrap().login.map(|login| login.username)
}

#[test]
fn a_login_made_on_one_device_logs_in_another_as_the_same_player_with_the_same_codes() {
    let mut town = Town::with_logins();
    let tablet = town.member(1, "Minji");
    let laptop = town.another_device(2, "minji");
    assert_eq!((laptop.id, username_on(&mut town, laptop.page)), (tablet.id, Some("Minji".into())));
    assert_eq!(town.host(tablet.page, ISLAND), town.host(laptop.page, ISLAND));
}

#[test]
fn a_username_is_taken_once_in_any_case_width_or_composition() {
    let mut town = Town::with_logins();
    let page = town.page(1, "");
    let spellings = [
        ("Noé", "NOE\u{301}"),
        ("Kai9", "Ｋａｉ９"),
        ("Grüße", "GRÜSSE"),
        ("パン", "ﾊ\u{FF9F}ﾝ"),
        ("소라", "ㅅㅗㄹㅏ"),
        ("Оля", " оля "),
    ];
    for (one, other) in spellings {
        let made = town.make_login(page, one, PASSWORD).unwrap().player;
        assert_eq!(town.make_login(page, other, PASSWORD), Err(Why::UsernameTaken), "{other}");
        assert_eq!(town.log_in(page, other, PASSWORD).unwrap().player, made);
    }
    for different in ["Noe", "ぱん"] {
        town.make_login(page, different, PASSWORD).unwrap();
    }
}

#[test]
fn a_username_with_something_invisible_or_of_the_wrong_length_is_refused() {
    let mut town = Town::with_logins();
    let page = town.page(1, "");
    for hidden in ['\u{200B}', '\u{200C}', '\u{AD}', '\u{FEFF}', '\u{3164}', '\u{2800}', '\u{34F}', '\u{202E}', '\n'] {
        assert_eq!(town.make_login(page, &format!("Kai{hidden}"), PASSWORD), Err(Why::UsernameInvisible), "{hidden:?}");
    }
    for name in ["", " K ", &"k".repeat(33), &"k".repeat(5000)] {
        assert_eq!(town.make_login(page, name, PASSWORD), Err(Why::UsernameLength));
    }
    town.make_login(page, &"가".repeat(32), PASSWORD).unwrap();
}

#[test]
fn a_password_is_six_to_sixty_four_characters_and_not_the_username() {
    let mut town = Town::with_logins();
    let page = town.page(1, "");
    assert_eq!(town.make_login(page, "Minji7", "12345"), Err(Why::PasswordLength));
    assert_eq!(town.make_login(page, "Minji7", "       "), Err(Why::PasswordLength));
    assert_eq!(town.make_login(page, "Minji7", &"x".repeat(65)), Err(Why::PasswordLength));
    assert_eq!(town.make_login(page, "Minji7", "MINJI7"), Err(Why::PasswordIsUsername));
    town.make_login(page, "Minji7", &"달".repeat(64)).unwrap();
}

#[test]
fn a_password_is_the_same_from_any_keyboard_but_not_in_any_case() {
    let mut town = Town::with_logins();
    let page = town.page(1, "");
    town.make_login(page, "Kai", "piñata 42").unwrap();
    town.log_in(page, "Kai", "pin\u{303}ata\u{3000}４２").unwrap();
    assert_eq!(town.log_in(page, "Kai", "Piñata 42"), Err(Why::WrongLogin));
}

#[test]
fn five_wrong_passwords_mean_ten_minutes_wait_whether_or_not_the_name_exists_and_whatever_the_calendar_does() {
    let mut town = Town::with_logins();
    let page = town.member(1, "Minji").page;
    for name in ["Minji", "Nobody"] {
        let guess = LogIn { username: name.into(), password: "a guess".into() };
        let mut together: Vec<_> = (0..8).map(|_| town.client(page).ask(&guess, Vec::new())).collect();
        let answers: Vec<_> = together.iter_mut().map(|answer| town.during(answer.next()).unwrap_err()).collect();
        assert_eq!(answers.iter().filter(|&&why| why == Why::WrongLogin).count(), 5, "{answers:?}");
        assert_eq!(town.log_in(page, name, PASSWORD), Err(Why::TooManyTries));
    }
    town.config.clock.shift_calendar(365 * 86_400_000);
    town.config.clock.skip(Millis(5 * 60_000));
    assert_eq!(town.log_in(page, "Minji", PASSWORD), Err(Why::TooManyTries));
    town.config.clock.skip(Millis(5 * 60_000));
    town.log_in(page, "Minji", PASSWORD).unwrap();
}

#[test]
fn the_database_holds_an_argon2id_hash_and_neither_the_password_nor_the_token() {
    let mut town = Town::with_logins();
    let token = town.member(1, "Minji").credentials.token;
    town.stop_keeper();
    let stored = fs::read(town.data.path().join("keeper.sqlite3")).unwrap();
    let holds = |bytes: &[u8]| stored.windows(bytes.len()).any(|there| there == bytes);
    assert!(holds(b"$argon2id$v=19$m=19456,t=2,p=1$") && !holds(PASSWORD.as_bytes()) && !holds(&token.0));
}

#[test]
fn a_token_outlasts_a_restart_and_works_only_on_its_own_device() {
    let mut town = Town::with_logins();
    let minji = town.member(1, "Minji");
    town.restart_keeper();
    let (own, other) = (town.page_with(1, Some(minji.credentials), ""), town.page_with(2, Some(minji.credentials), ""));
    assert_eq!((username_on(&mut town, own), username_on(&mut town, other)), (Some("Minji".into()), None));
}

#[test]
fn a_token_is_not_shown_to_a_keeper_with_another_key() {
    let mut town = Town::with_logins();
    let mut credentials = town.member(1, "Minji").credentials;
    // This keeper would know the token, if it were shown it.
    credentials.keeper.0[0] ^= 1;
    let page = town.page_with(1, Some(credentials), "");
    assert_eq!(username_on(&mut town, page), None);
}

#[test]
fn logging_out_ends_every_tab_of_that_device_and_no_other_device() {
    let mut town = Town::with_logins();
    let (tablet, laptop) = (town.member(1, "Minji"), town.another_device(2, "Minji"));
    let tab = town.page_with(1, Some(tablet.credentials), "");
    let mut standing = town.watch(tab, MyStanding {});
    town.hears(&mut standing, |standing| standing.login.is_some());
    town.ask(tablet.page, LogOut {}).unwrap();
    town.hears(&mut standing, |standing| standing.login.is_none());
    assert!(username_on(&mut town, laptop.page).is_some());
}

#[test]
fn a_new_password_takes_the_old_one_unless_the_admin_has_cleared_or_set_it() {
    let mut town = Town::with_logins();
    let minji = town.member(1, "Minji");
    let change = |old: &str, new: &str| NewPassword { old: old.into(), new: new.into() };
    assert_eq!(town.ask(minji.page, change("a guess", "second one")), Err(Why::WrongLogin));
    town.ask(minji.page, change(PASSWORD, "second one")).unwrap();
    assert_eq!(town.log_in(minji.page, "Minji", PASSWORD), Err(Why::WrongLogin));

    let mut standing = town.watch(minji.page, MyStanding {});
    town.console().act_on(minji.id, "no-password", &[]);
    town.hears(&mut standing, |standing| standing.login.as_ref().is_some_and(|login| !login.has_password));
    assert_eq!(town.log_in(minji.page, "Minji", ""), Err(Why::WrongLogin));
    town.ask(minji.page, change("", "third one")).unwrap();
    town.log_in(minji.page, "Minji", "third one").unwrap();

    town.console().act_on(minji.id, "password", &[("password", "fourth one")]);
    town.log_in(minji.page, "Minji", "fourth one").unwrap();
}

#[test]
fn a_removed_login_is_logged_out_and_frees_its_username_and_its_islands_can_join_the_next() {
    let mut town = Town::with_logins();
    let first = town.member(1, "Minji");
    town.upload(first.page, ISLAND, island_file(&[], b"castle")).unwrap();
    let mut standing = town.watch(first.page, MyStanding {});
    town.shell(&["remove-login", "minji"]).unwrap();
    town.hears(&mut standing, |standing| standing.login.is_none());
    let second = town.member(2, "Minji");
    assert_eq!(town.ask(second.page, LoginExists { player: first.id }), Err(Why::NotFound));
    town.console().act_on(first.id, "move", &[("into", "Minji")]);
    assert_eq!(town.latest_files(second.page), [island_file(&[], b"castle")]);
}

#[test]
fn a_page_with_no_login_cannot_host_visit_or_store_unless_the_keeper_takes_guests() {
    let mut town = Town::with_logins();
    let host = town.member(1, "Minji").page;
    let (code, stranger) = (town.host(host, ISLAND), town.page(2, "Stranger"));
    assert_eq!(town.visit(stranger, code), Err(VisitError::NeedsLogin));
    town.client(stranger).host(ISLAND);
    town.expect(stranger, NetEvent::CodeLost);
    assert_eq!(town.upload(stranger, ISLAND, island_file(&[], b"")), Err(Why::NeedsLogin));
    assert_eq!(town.ask(stranger, SharedProfile::default()), Err(Why::NeedsLogin));
}

#[test]
fn making_a_login_takes_the_family_code_which_the_admin_can_change_and_nobody_can_guess_at_for_long() {
    let mut town = Town::with_logins();
    let (page, old) = (town.page(1, ""), town.keeper().family_code());
    let with = |name: &str, code: &str| MakeLogin {
        username: name.into(),
        password: PASSWORD.into(),
        family_code: code.into(),
    };
    town.ask(page, with("Kai", &format!("{}-{}", &old[..4], old[4..].to_lowercase()))).unwrap();
    let invitation = town.shell(&["invitation", "--new-code"]).unwrap();
    assert_eq!(town.ask(page, with("Noa", &old)), Err(Why::WrongFamilyCode));
    let new = invitation.split_once("/?family=").unwrap().1;
    town.ask(page, with("Noa", new)).unwrap();
    let is_stopped = (0..2 * limits::WRONG_FAMILY_CODES_BY_ADDRESS.burst).any(|guess| {
        let page = town.page(2, "");
        let answer = town.ask(page, with("Eve", &guess.to_string()));
        town.close(page);
        answer == Err(Why::TooManyTries)
    });
    assert!(is_stopped);
    assert_eq!(town.ask(page, with("Eve", new)), Err(Why::TooManyTries));
}

#[test]
fn a_new_login_can_be_made_to_wait_until_a_grown_up_approves_or_refuses_it() {
    let mut town = Town::with_logins();
    let mum = town.member(1, "Mum");
    town.shell(&["grown-up", "Mum"]).unwrap();
    town.shell(&["approval"]).unwrap();
    let [kai, eve] = [(2, "Kai"), (3, "Eve")].map(|(device, name)| {
        let page = town.page(device, "");
        let given = town.make_login(page, name, PASSWORD).unwrap();
        town.reload(page, device, &given)
    });
    assert_eq!(town.upload(kai.page, ISLAND, island_file(&[], b"")), Err(Why::NeedsApproval));
    assert_eq!(town.ask(kai.page, Approve { player: kai.id, yes: true }), Err(Why::NeedsApproval));
    assert!(town.ask(mum.page, MyFamily {}).unwrap().children.iter().all(|child| !child.approved));
    let mut standing = town.watch(kai.page, MyStanding {});
    town.ask(mum.page, Approve { player: kai.id, yes: true }).unwrap();
    town.ask(mum.page, Approve { player: eve.id, yes: false }).unwrap();
    town.hears(&mut standing, |standing| standing.login.as_ref().is_some_and(|login| login.approved));
    town.upload(kai.page, ISLAND, island_file(&[], b"")).unwrap();
    assert_eq!(town.ask(mum.page, Approve { player: kai.id, yes: false }), Err(Why::NotFound));
    assert_eq!(town.ask(mum.page, MyFamily {}).unwrap().children.len(), 1);
}

#[test]
fn a_qr_code_logs_one_device_in_once_within_ten_minutes_and_only_a_grown_up_makes_one() {
    let mut town = Town::with_logins();
    let (mum, kai, tablet) = (town.member(1, "Mum"), town.member(2, "Kai"), town.page(3, ""));
    let for_player = |player| MakeTicket { player, page_address: "http://pi.local:8747".into() };
    let show = |link: &str| ShowTicket { ticket: link.split_once("?login=").unwrap().1.into() };
    assert_eq!(town.ask(mum.page, for_player(kai.id)), Err(Why::NeedsGrownUp));
    town.shell(&["grown-up", "Mum"]).unwrap();
    assert_eq!(town.ask(mum.page, for_player(mum.id)), Err(Why::NotFound));
    let link = town.ask(mum.page, for_player(kai.id)).unwrap().link;
    assert!(link.starts_with("http://pi.local:8747/?login="), "{link}");
    assert_eq!(town.ask(tablet, show(&link)).unwrap().player, kai.id);
    assert_eq!(town.ask(tablet, show(&link)), Err(Why::UsedTicket));
    let stale = town.shell(&["ticket", "Kai"]).unwrap();
    town.config.clock.skip(limits::TICKET_LASTS);
    assert_eq!(town.ask(tablet, show(&stale)), Err(Why::UsedTicket));
}

#[test]
fn two_devices_counts_add_up_the_last_name_and_look_win_and_an_empty_profile_changes_nothing() {
    let mut town = Town::with_logins();
    let (tablet, laptop) = (town.member(1, "Minji"), town.another_device(2, "Minji"));
    town.share(tablet.page, did("tablet", Count::BlocksPlaced, 70));
    town.share(tablet.page, did("tablet", Count::BlocksPlaced, 30));
    let pet =
        isles_profile::Pet {
            kind: isles_profile::PetKind::Parrot, coat: 2, name: isles_profile::PetName::typed("🦜")
        };
    let (name, look) = (Some("Sunny".to_owned()), Some(Look { pet, ..Look::rolled(77) }));
    let here = did("laptop", Count::BlocksPlaced, 5);
    let elsewhere = town
        .ask(laptop.page, SharedProfile { name: name.clone(), look, progress: here, ..SharedProfile::default() })
        .unwrap();
    assert_eq!(elsewhere.progress.count(Count::BlocksPlaced), 70);
    let wiped = town.share(tablet.page, Default::default());
    assert_eq!((wiped.name, wiped.look, wiped.progress.count(Count::BlocksPlaced)), (name, look, 75));
}

#[test]
fn a_profile_with_too_many_kinds_of_count_is_refused() {
    let mut town = Town::with_logins();
    let page = town.member(1, "Minji").page;
    let totals: serde_json::Map<_, _> = (0..513).map(|kind| (format!("kind{kind}"), 1.into())).collect();
    let progress = serde_json::from_value(serde_json::json!({"devices": {"tablet": totals}})).unwrap();
    assert_eq!(town.ask(page, SharedProfile { progress, ..Default::default() }), Err(Why::TooBig));
}

#[test]
fn all_that_a_guest_had_at_the_keeper_becomes_the_login_made_on_its_device() {
    let mut town = Town::new();
    let guest = town.page(1, "");
    let code = town.host(guest, ISLAND);
    town.upload(guest, ISLAND, island_file(&[], b"castle")).unwrap();
    town.share(guest, did("guest", Count::Steps, 40));
    let minji = town.member(1, "Minji");
    assert_eq!(town.latest_files(minji.page), [island_file(&[], b"castle")]);
    assert_eq!(town.share(minji.page, Default::default()).progress.count(Count::Steps), 40);
    assert_eq!(town.host(minji.page, ISLAND), code);
    assert!(town.holdings(guest).latest.is_empty());
}

#[test]
fn another_devices_guest_joins_once_and_only_with_that_devices_key_and_its_new_token() {
    let mut town = Town::new();
    let (minji, guest) = (town.member(1, "Minji"), town.page(2, ""));
    town.upload(guest, ISLAND, island_file(&[], b"hut")).unwrap();
    town.share(guest, did("guest", Count::Steps, 40));
    assert_eq!(town.ask(guest, JoinLogin { token: minji.credentials.token }), Err(Why::NeedsLogin));
    let token = town.log_in(guest, "Minji", PASSWORD).unwrap().token;
    assert!(town.holdings(minji.page).latest.is_empty());
    for _ in 0..2 {
        town.ask(guest, JoinLogin { token }).unwrap();
        town.share(minji.page, did("guest", Count::Steps, 40));
    }
    assert_eq!(town.latest_files(minji.page), [island_file(&[], b"hut")]);
    assert_eq!(town.share(minji.page, Default::default()).progress.count(Count::Steps), 40);
}

#[test]
fn a_grown_up_is_logged_out_where_they_were_not_playing_when_marked_and_where_a_child_then_logs_in() {
    let mut town = Town::with_logins();
    let (phone, left_behind) = (town.member(1, "Mum"), town.another_device(2, "Mum"));
    town.close(left_behind.page);
    town.member(3, "Kai");
    town.shell(&["grown-up", "Mum"]).unwrap();
    let tapped = town.page_with(2, Some(left_behind.credentials), "");
    assert_eq!(username_on(&mut town, tapped), None);

    let mut standing = town.watch(phone.page, MyStanding {});
    town.hears(&mut standing, |standing| standing.login.as_ref().is_some_and(|login| login.grown_up));
    town.another_device(1, "Kai");
    town.hears(&mut standing, |standing| standing.login.is_none());
}
