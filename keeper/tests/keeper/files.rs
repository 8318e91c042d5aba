use std::fs;

use isles_keeper::Site;
use isles_keeper::limits::REQUEST_HEAD_BYTES;
use tempfile::TempDir;

use crate::http::{get, request, send};
use crate::town::Town;

const WASM: &str = "/app-1a2b3c4d5e6f7a8b_bg.wasm";
const FILES: &[(&str, &[u8])] = &[
    ("index.html", b"<script type=\"module\">start()</script>"),
    ("app-1a2b3c4d5e6f7a8b_bg.wasm", b"plain"),
    ("app-1a2b3c4d5e6f7a8b_bg.wasm.br", b"brotli"),
    ("app-1a2b3c4d5e6f7a8b_bg.wasm.gz", b"gzip"),
    ("words/ko-kr.json", b"{}"),
    (".hidden", b"secret"),
];

/// The same files from inside the program, and from a folder with a secret beside it.
fn both_kinds_of_site() -> [Town; 2] {
    let data = TempDir::new().unwrap();
    let folder = data.path().join("site");
    fs::create_dir_all(folder.join("words")).unwrap();
    FILES.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    fs::write(data.path().join("secret.txt"), "secret").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret.txt", folder.join("link.txt")).unwrap();
    [Town::with(TempDir::new().unwrap(), Site::Embedded(FILES)), Town::with(data, Site::Folder(folder))]
}

#[test]
fn files_are_served_with_their_types_and_an_invitation_gets_the_page() {
    for town in both_kinds_of_site() {
        for (path, kind, body) in [
            ("/", "text/html; charset=utf-8", FILES[0].1),
            ("/?code=123456", "text/html; charset=utf-8", FILES[0].1),
            (WASM, "application/wasm", b"plain"),
            ("/words/ko-kr.json", "application/json", b"{}"),
            ("/healthz", "text/plain; charset=utf-8", b"ok\n"),
        ] {
            let answer = get(town.address, path);
            assert_eq!((answer.status, answer.header("content-type")), (200, Some(kind)), "{path}");
            assert_eq!(answer.body(), body);
        }
        assert_eq!(get(town.address, "/missing.js").status, 404);
        assert_eq!(get(town.address, "/words").status, 404);
    }
}

#[test]
fn no_path_leads_out_of_the_site() {
    for town in both_kinds_of_site() {
        let absolute = format!("/{}", town.data.path().join("secret.txt").display());
        let paths = [
            "/../secret.txt",
            "/words/../../secret.txt",
            "/%2e%2e/secret.txt",
            "/..%2fsecret.txt",
            "/%252e%252e/secret.txt",
            "/..%5csecret.txt",
            "/../keeper.sqlite3",
            "/index.html%00",
            "/.hidden",
            "/link.txt",
            &absolute,
        ];
        for path in paths {
            assert!(matches!(get(town.address, path).status, 400 | 404), "{path}");
        }
    }
}

#[test]
fn a_request_that_cannot_be_parsed_is_refused_and_the_keeper_goes_on() {
    let town = Town::new();
    for path in ["/%", "/%ff%fe", "//", "http://[", "/a b", "*"] {
        assert_eq!(get(town.address, path).status, 400, "{path}");
    }
    assert_eq!(send(town.address, b"\x16\x03\x01 not HTTP\r\n\r\n").status, 400);
    let endless = format!("GET / HTTP/1.1\r\ncookie: {}", "a".repeat(REQUEST_HEAD_BYTES));
    assert_eq!(send(town.address, endless.as_bytes()).status, 431);
    assert_eq!(get(town.address, "/healthz").status, 200);
}

#[test]
fn the_smallest_form_that_the_browser_takes_is_sent() {
    for town in both_kinds_of_site() {
        for (accepted, encoding, body) in [
            ("gzip, deflate, br", Some("br"), "brotli"),
            ("gzip, deflate", Some("gzip"), "gzip"),
            ("br;q=0, gzip;q=0.5", Some("gzip"), "gzip"),
            ("identity", None, "plain"),
        ] {
            let answer = request(town.address, "GET", WASM, &format!("accept-encoding: {accepted}\r\n"));
            assert_eq!(answer.header("content-encoding"), encoding);
            assert_eq!(answer.header("vary"), Some("accept-encoding"));
            assert_eq!(answer.body(), body.as_bytes());
        }
    }
}

#[test]
fn hashed_names_are_cached_for_good_and_others_are_asked_for_again() {
    for town in both_kinds_of_site() {
        assert_eq!(get(town.address, WASM).header("cache-control"), Some("public, max-age=31536000, immutable"));
        assert_eq!(get(town.address, "/").header("cache-control"), Some("no-cache"));
        assert_eq!(get(town.address, "/words/ko-kr.json").header("cache-control"), Some("no-cache"));
    }
}

#[test]
fn the_page_may_run_no_inline_script_but_its_own() {
    let [town, _] = both_kinds_of_site();
    let page = get(town.address, "/");
    let scripts = "script-src 'self' 'wasm-unsafe-eval' 'sha256-DIm7WJS6ZKDYe5qFLPy+h4JFI9Bol5QmYC57mt3Fb00=';";
    assert!(page.header("content-security-policy").unwrap().contains(scripts));
}

#[test]
fn head_gets_no_body_and_other_methods_are_refused() {
    let [town, _] = both_kinds_of_site();
    let head = request(town.address, "HEAD", WASM, "");
    assert_eq!((head.status, head.header("content-length")), (200, Some("5")));
    assert!(head.body().is_empty());
    assert_eq!(request(town.address, "POST", "/", "").status, 405);
}
