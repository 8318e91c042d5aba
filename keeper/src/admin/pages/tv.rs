//! What is on every TV, the stations, and whether children may show their faces and talk.

use isles_signaling::errands::air::MOST_VIEWERS;
use maud::{Markup, html};

use super::{Answer, lines};
use crate::admin::asking::{Asking, Notice, Refusal};
use crate::admin::layout::{self, button, form, player_link};
use crate::admin::words;
use crate::air::Transmission;
use crate::records::logins;
use crate::records::settings::Settings;
use crate::youtube;

const NOT_A_VIDEO: Refusal =
    Refusal("That is not a link to one YouTube video. Open the video, press Share, and paste the link that it gives.");

pub async fn show(asking: &Asking) -> Answer {
    let (state, settings) = (asking.state(), asking.state().settings());
    let brief =
        |it: &Transmission| (it.player, it.sender.name.clone(), words::counted(it.seats.len(), "viewer", "viewers"));
    let (video, station) = {
        let air = state.air();
        (air.video.as_ref().map(brief), air.station.as_ref().map(brief))
    };
    let station = match station {
        Some((player, name, viewers)) => {
            let login = state.db(move |db, _| logins::find(db, player)).await?;
            Some((player, login.map_or(format!("{name} (no login)"), |login| login.username.shown), viewers))
        }
        None => None,
    };
    let on_every_tv = match (&settings.youtube, video) {
        (Some(video), _) => Some(format!("YouTube video {}, from second {}", video.id.as_str(), video.start_s)),
        (None, video) => video.map(|(_, name, viewers)| format!("{name}, with {viewers}")),
    };
    if asking.is_shell {
        let allowed = |is_allowed: bool| if is_allowed { "allowed" } else { "forbidden" };
        let on_air = station.map_or("nobody".into(), |(_, name, viewers)| format!("{name}, with {viewers}"));
        return Ok(lines([
            format!("on every TV: {}", on_every_tv.as_deref().unwrap_or("nothing")),
            format!("on air: {on_air}"),
            format!("stations: {}", allowed(settings.stations_allowed)),
            format!("voice: {}", allowed(!settings.forbids_voice)),
            format!("image: {}", allowed(!settings.forbids_image)),
        ]));
    }
    let studio = format!("{}?studio={}", state.game_address(), state.air().studio_keys.give((), state.now()));
    let body = html! {
        @if let Some((player, name, viewers)) = station {
            section.attention {
                h2 { "📹 " (player_link(player, &name)) " is on air, with " (viewers) }
                (button("/tv/end", &[], "stop", "End this broadcast"))
            }
        }
        @if let Some(words) = on_every_tv {
            section.attention {
                h2 { "📡 On every TV now" }
                p { bdi { (words) } }
                (button("/tv/off", &[], "stop", "Take it off air"))
            }
        }
        (ways_on(&studio))
        (permissions(&settings))
    };
    Ok(layout::page(asking, "/tv", "TV", body))
}

fn ways_on(studio: &str) -> Markup {
    html! {
        section {
            h2 { "A YouTube video" }
            (form("/tv/youtube", &[], html! {
                label { "YouTube link" input name="link" required autocomplete="off" placeholder="https://youtu.be/…"; }
                button.go { "Put it on air" }
            }))
            p.soft {
                "Every TV shows the same place in it, and starts it again at its end. A device contacts YouTube, in its "
                "privacy-enhanced mode, only while it is on that channel. YouTube may show adverts, and links to other videos."
            }
        }
        section {
            h2 { "A video file" }
            p { a.button href=(studio) target="_blank" rel="noopener" { "Open the studio" } }
            p.soft {
                "The studio plays a file from this computer straight to as many as " (MOST_VIEWERS) " TVs. Nothing is "
                "uploaded. The link works once: reload this page for another."
            }
        }
    }
}

fn permissions(settings: &Settings) -> Markup {
    let row = |path: &str, name: &str, is_allowed: bool, about: &str| {
        let (label, on) = if is_allowed { ("Forbid", "") } else { ("Allow", "on") };
        html! {
            li {
                span.grow {
                    b { (name) }
                    @if is_allowed { span.tag.playing { "allowed" } } @else { span.tag.stopped { "forbidden" } }
                    small { (about) }
                }
                (button(path, &[("on", on)], "", &format!("{label} {}", name.to_lowercase())))
            }
        }
    };
    html! {
        section {
            h2 { "Faces and voices" }
            ul.list {
                (row("/tv/stations", "Stations", settings.stations_allowed, "One player at a time sends their camera and microphone to the TVs of everybody who can play here."))
                (row("/tv/voice", "Voice", !settings.forbids_voice, "Holding a button to talk, on an island or at a table whose host has switched it on."))
                (row("/tv/image", "Image", !settings.forbids_image, "A selfie as a player's head, where the host has switched it on, and any picture as a world's cover."))
            }
            p.soft { "No voice, selfie or broadcast is stored. Browsers give a page the camera and microphone only over HTTPS." }
        }
    }
}

pub async fn put_on(asking: &Asking) -> Notice {
    let video = youtube::read(asking.text("link")).ok_or(NOT_A_VIDEO)?;
    let for_the_shell = format!("{} {}", video.id.as_str(), video.start_s);
    asking.state().put_on_every_tv(Some(video)).await?;
    Ok(if asking.is_shell { for_the_shell } else { "It is on every TV, as channel 📡 Live.".into() })
}

pub async fn take_off(asking: &Asking) -> Notice {
    asking.state().put_on_every_tv(None).await?;
    Ok("The TVs are back on their own channels.".into())
}

pub fn end_broadcast(asking: &Asking) -> Notice {
    match asking.state().change_air(|air| air.end_broadcast(asking.state().now())) {
        true => Ok("The broadcast is over, and that player cannot go live again for ten minutes.".into()),
        false => Err(Refusal("Nobody is on air.")),
    }
}

pub async fn allow_stations(asking: &Asking) -> Notice {
    let on = asking.is_on("on");
    asking.state().change_settings(move |settings| settings.stations_allowed = on).await?;
    asking.state().change_air(|air| _ = air.station.take_if(|_| !on));
    Ok(if on { "Players can now go live from a station." } else { "Nobody can go live now." }.into())
}

pub async fn allow_voice(asking: &Asking) -> Notice {
    let on = asking.is_on("on");
    asking.state().change_settings(move |settings| settings.forbids_voice = !on).await?;
    Ok(if on { "Hosts can switch Voice on." } else { "Voice is off everywhere." }.into())
}

pub async fn allow_image(asking: &Asking) -> Notice {
    let on = asking.is_on("on");
    asking.state().change_settings(move |settings| settings.forbids_image = !on).await?;
    Ok(if on { "Hosts can switch Image on." } else { "Image is off everywhere." }.into())
}
