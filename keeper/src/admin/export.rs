//! All that the keeper holds about one player, as a tar archive. Secrets are left out, even as hashes.

use std::collections::BTreeSet;

use isles_profile::{Gallery, StampBox};
use isles_signaling::errands::Why;
use isles_wire::PlayerId;
use serde_json::{Value, json};

use crate::clock::Moment;
use crate::records::devices::Sighting;
use crate::records::{
    Db, Outcome, admissions, blocks, codes, collections, copies, devices, editions, ideas, instances, logins,
    play_time, pockets, profiles, reports, require, transfers, visitors, worlds,
};
use crate::state::State;

pub fn archive(db: &Db, state: &State, player: PlayerId) -> Outcome<Vec<u8>> {
    require(profiles::exists(db, player)?, Why::NotFound)?;
    let when = |moment: Moment| state.clock.write(moment, "%Y-%m-%dT%H:%M:%S%:z");
    let mut archive = tar::Builder::new(Vec::new());
    let mut add = |path: &str, bytes: &[u8]| {
        let mut head = tar::Header::new_gnu();
        head.set_size(bytes.len() as u64);
        head.set_mode(0o600);
        head.set_mtime(state.clock.moment().0.max(0) as u64 / 1000);
        archive.append_data(&mut head, path, bytes).expect("the path is ours, and a Vec takes every write");
    };
    let mut kept = Vec::new();
    for copy in copies::by_island(db, player)?.concat() {
        let path = format!("islands/{}/{}", copy.island, copy.id.0);
        add(&format!("{path}.isle"), &copies::file(db, copy.id)?);
        add(&format!("{path}.png"), &copies::picture(db, copy.id)?);
        let code = codes::of(db, player, copy.island)?;
        kept.push(json!({"file": path + ".isle", "name": copy.name, "kept": when(copy.kept_at), "latest": copy.is_latest, "code": code}));
    }
    let mut told = Vec::new();
    for report in reports::every(db)?.into_iter().filter(|report| report.player == player) {
        if report.has_picture {
            add(&format!("reports/{}.jpg", report.id.0), &reports::picture(db, report.id)?);
        }
        told.push(
            json!({"id": report.id.0, "told": when(report.told_at), "text": report.text, "details": report.details}),
        );
    }
    let made = own_worlds(db, player, &mut add)?;
    let as_visitor = visitors::everyone(db)?.into_iter().map(|(seen, _)| seen).filter(|seen| seen.device == player);
    let device = |seen: Sighting| json!({"id": seen.device, "seen": when(seen.seen_at), "address": seen.address, "kind": seen.browser});
    let save = |save: pockets::Saved| {
        let commons = if save.is_solo { Some(instances::commons(db, save.instance)?) } else { None };
        let (entered, pocket) = (when(save.entered_at), pockets::find(db, save.instance, player)?);
        Ok(
            json!({"world": save.world, "instance": save.instance, "entered": entered, "pocket": pocket, "commons": commons}),
        )
    };
    let all = json!({
        "player": player,
        "login": logins::find(db, player)?.map(login),
        "profile": profiles::of(db, player)?,
        "gallery": collections::of::<Gallery>(db, player)?,
        "stamps": collections::of::<StampBox>(db, player)?,
        "seconds_played_today": play_time::on(db, player, None, state.clock.local().date())?,
        "devices": devices::of(db, player)?.into_iter().chain(as_visitor).map(device).collect::<Vec<_>>(),
        "blocked": blocks::made_by(db, player)?,
        "copies": kept,
        "deleted": copies::goodbyes_of(db, player, None)?.iter().map(|gone| gone.island).collect::<Vec<_>>(),
        "reports": told,
        "ideas": ideas::of(db, player)?,
        "worlds": made,
        "admitted_to": admissions::of(db, player)?,
        "saves": pockets::saves_of(db, player)?.into_iter().map(save).collect::<Outcome<Vec<_>>>()?,
        "transfers": transfers::of(db, player)?.iter().map(|(to, things)| json!({"to": to, "things": things})).collect::<Vec<_>>(),
    });
    add("player.json", format!("{all:#}\n").as_bytes());
    Ok(archive.into_inner().expect("a Vec takes every write"))
}

/// Each draft and version names its scenes' files, which lie beside it.
fn own_worlds(db: &Db, author: PlayerId, add: &mut impl FnMut(&str, &[u8])) -> Outcome<Vec<Value>> {
    let mut made = Vec::new();
    for world in worlds::by(db, author)? {
        let (folder, mut files) = (format!("worlds/{}", world.id), BTreeSet::new());
        for version in editions::of(db, world.id)? {
            let (manifest, scenes) =
                (editions::manifest(db, world.id, version)?, editions::hashes(db, world.id, version)?);
            let name = if version == editions::DRAFT { "draft".into() } else { format!("version-{}", version.0) };
            add(
                &format!("{folder}/{name}.json"),
                json!({"manifest": manifest, "scenes": scenes}).to_string().as_bytes(),
            );
            files.extend(scenes);
        }
        for hash in files {
            add(&format!("{folder}/{hash}.isle"), &editions::file(db, world.id, &hash)?);
        }
        for (is_cover, name) in [(true, "cover"), (false, "screenshot")] {
            worlds::picture(db, world.id, is_cover)?.inspect(|picture| add(&format!("{folder}/{name}.jpg"), picture));
        }
        let names: Vec<_> = instances::shared(db, world.id)?.into_iter().map(|instance| instance.name).collect();
        made.push(
            json!({"folder": folder, "name": world.drafted.name, "settings": world.settings, "instances": names}),
        );
    }
    Ok(made)
}

fn login(login: logins::Login) -> Value {
    let logins::Login { username, approved, grown_up, listed, ranked, locked, timetable, most_users, .. } = login;
    json!({
        "username": username.shown, "approved": approved, "grown_up": grown_up, "listed": listed, "ranked": ranked,
        "locked": locked, "timetable": timetable, "most_users": most_users,
    })
}
