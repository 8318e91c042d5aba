//! The family's invitation, approval of new logins, and the public address.

use maud::html;

use super::{ice_servers, lines};
use crate::admin::asking::{Asking, Notice, Refusal};
use crate::admin::layout::{self, button, form, guarded};
use crate::http::Response;
use crate::links;
use crate::records::settings::draw_family_code;

pub fn show(asking: &Asking) -> Response {
    let (state, settings) = (asking.state(), asking.state().settings());
    let invitation = state.family_link(&state.game_address());
    if asking.is_shell {
        return lines([invitation]);
    }
    layout::page(
        asking,
        "/settings",
        "Settings",
        html! {
            section {
                h2 { "Invite a child" }
                p { "Whoever opens this can make a login. It carries the family code, " b { (settings.family_code) } ", so nobody has to type that." }
                (layout::qr_code(&invitation))
                (guarded("Change the family code…", "Earlier invitations stop working. Those who have a login keep it.", button("/settings/family-code", &[], "stop", "Change the code")))
            }
            section {
                h2 { "Who can come" }
                @if settings.approve_new_logins {
                    p { "New logins wait until you, or a login marked as a grown-up, approve them." }
                    (button("/settings/approval", &[], "", "Let new logins in at once"))
                } @else {
                    p { "Whoever has the family code can make a login and play at once." }
                    (button("/settings/approval", &[("on", "on")], "", "Have new logins wait for approval"))
                }
                (form("/settings/address", &[], html! {
                    label {
                        "Public address, for every invitation and QR code"
                        input type="url" name="address" value=[settings.public_address] placeholder=(state.game_address());
                    }
                    button { "Save address" }
                }))
                p.soft {
                    @if state.config.guests { "The keeper was started with " code { "--guests" } ", so anyone who can reach it can also play with no login." }
                    @else { "Nobody plays without a login." }
                }
            }
            (ice_servers::section(&settings.ice_servers))
        },
    )
}

pub async fn set_approval(asking: &Asking) -> Notice {
    let on = asking.is_on("on");
    asking.state().change_settings(move |settings| settings.approve_new_logins = on).await?;
    Ok(if on { "New logins now wait for approval." } else { "New logins are now let in at once." }.into())
}

pub async fn set_address(asking: &Asking) -> Notice {
    let refusal = Refusal("A public address is like https://isles.example.org/, in at most 200 plain characters.");
    let typed = Some(asking.text("address").trim()).filter(|typed| !typed.is_empty());
    let address = typed.map(|typed| links::tidy_address(typed).ok_or(refusal)).transpose()?;
    asking.state().change_settings(move |settings| settings.public_address = address).await?;
    Ok(format!("Invitations now lead to {}", asking.state().game_address()))
}

pub async fn new_family_code(asking: &Asking) -> Notice {
    asking.state().change_settings(|settings| settings.family_code = draw_family_code()).await?;
    Ok("The family code is changed.".into())
}
