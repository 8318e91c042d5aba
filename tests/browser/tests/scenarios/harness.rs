//! The harness itself: a scenario means nothing if its errors go unseen or its input is not real.

use std::panic::{AssertUnwindSafe, catch_unwind};

use isles_browser_tests::{Device, Page, Player, Point, until};
use serde_json::json;

fn page_of(html: &str, device: Device) -> Page {
    Page::open(&format!("data:text/html;charset=utf-8,<meta name=viewport content='width=device-width'>{html}"), device)
}

#[test]
fn an_error_fails_the_player_whose_page_it_was_and_no_other() {
    let bystander = page_of("All is well", Device::COMPUTER);
    for fault in ["null.oops", "console.error(1)", "Promise.reject(1)"] {
        let page = page_of(&format!("<button onclick='{fault}'>Break</button>"), Device::COMPUTER);
        page.press("Break");
        until(fault, || catch_unwind(AssertUnwindSafe(|| page.assert_no_errors())).err().ok_or("no error".into()));
    }
    bystander.sees("All is well");
}

#[test]
fn a_covered_or_disabled_button_is_not_pressed() {
    let cover = "<p style='position:fixed;inset:0;margin:0'>";
    let page = page_of(&format!("<button>Under</button><button disabled>Off</button>{cover}"), Device::COMPUTER);
    assert!(page.locate("button", "Under").unwrap_err().contains("it is under"));
    assert!(page.locate("button", "Off").unwrap_err().contains("it is disabled"));
    assert_eq!(page.names("button"), ["Under", "Off"]);
}

#[test]
fn a_tap_follows_a_button_that_moves_after_it_was_found_and_presses_nothing_else() {
    let buttons =
        "<body onclick='pressed.push(event.target.innerText)'><button hidden>Other</button><button>Mine</button>";
    for device in [Device::COMPUTER, Device::TABLET] {
        let page = page_of(&format!("<script>pressed = []</script>{buttons}"), device);
        let at = page.find("button", "Mine");
        page.evaluate("document.querySelector('[hidden]').hidden = false").unwrap();
        page.tap(at);
        let pressed = until("a press", || page.evaluate("pressed[0].length, pressed"));
        assert_eq!(pressed, json!(["Mine"]));
    }
}

#[test]
fn a_notice_that_came_and_went_unwatched_is_seen_once_and_not_after_another_press() {
    let page = page_of("<button>On</button>", Device::COMPUTER);
    let flash = "(async (toast) => {
        await document.body.append(Object.assign(toast, { className: 'toast', innerText: 'Well done' }));
        toast.remove();
    })(document.createElement('p'))";
    page.evaluate(flash).unwrap();
    page.sees("Well done");
    assert_eq!(page.evaluate("notices"), Ok(json!([])));
    page.evaluate(flash).unwrap();
    page.press("On");
    assert_eq!(page.evaluate("notices"), Ok(json!([])));
}

#[test]
fn two_fingers_are_two_pointers_and_only_a_touch_device_has_a_coarse_one() {
    let script = "seen = []; onpointerdown = onpointerup = onpointercancel = (e) => seen.push(e.type + e.isPrimary)";
    let page = page_of(&format!("<html style='touch-action:none'><script>{script}</script>"), Device::TABLET);
    let first = page.finger_down(0, Point { x: 50.0, y: 50.0 });
    page.finger_down(1, Point { x: 200.0, y: 50.0 });
    first.lift();
    page.cancel_touches();
    let wanted = json!(["pointerdowntrue", "pointerdownfalse", "pointeruptrue", "pointercancelfalse"]);
    until("four events", || {
        page.evaluate("seen").and_then(|seen| (seen == wanted).then_some(()).ok_or(seen.to_string()))
    });
    let coarse = "matchMedia('(pointer: coarse)').matches";
    assert_eq!(page.evaluate(coarse), Ok(json!(true)));
    assert_eq!(page_of("", Device::COMPUTER).evaluate(coarse), Ok(json!(false)));
}

#[test]
fn typing_and_composing_fill_a_field() {
    let page = page_of("<input aria-label=Name>", Device::TABLET);
    page.tap(page.find("textbox", "Name"));
    page.type_text("Hi 5");
    page.press_key("KeyW");
    page.compose(&["ㅅ", "서", "섬"]);
    assert_eq!(page.evaluate("document.activeElement.value"), Ok(json!("Hi 5w섬")));
}

#[test]
fn a_file_is_saved_and_another_is_chosen() {
    let save = "<a download=note.txt href='data:text/plain,hello'>Save</a>";
    let open = "<input type=file aria-label=Open onchange='this.files[0].text().then((text) => this.after(text))'>";
    let page = page_of(&format!("{save}{open}"), Device::COMPUTER);
    assert_eq!(page.download(|| page.tap(page.find("link", "Save"))), ("note.txt".into(), b"hello".to_vec()));
    page.choose_file("note.txt", b"from a file", || page.press("Open"));
    page.sees("from a file");
}
