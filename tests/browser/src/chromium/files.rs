//! Files that leave the page, and files that are handed to it.

use std::fs;

use chromiumoxide::cdp::browser_protocol::browser::{SetDownloadBehaviorBehavior, SetDownloadBehaviorParams};
use chromiumoxide::cdp::browser_protocol::dom::SetFileInputFilesParams;
use chromiumoxide::cdp::browser_protocol::page::{EventFileChooserOpened, SetInterceptFileChooserDialogParams};
use futures::{FutureExt, StreamExt};
use tempfile::TempDir;

use super::{Page, finish};
use crate::until;

impl Page {
    /// The name and contents of the file that `act` makes the page save.
    pub fn download(&self, act: impl FnOnce()) -> (String, Vec<u8>) {
        let folder = TempDir::new().expect("a folder");
        let mut allow = SetDownloadBehaviorParams::new(SetDownloadBehaviorBehavior::Allow);
        allow.browser_context_id = Some(self.context.id.clone());
        allow.download_path = Some(folder.path().display().to_string());
        finish(|| self.context.chromium.browser.execute(allow)).expect("Chromium to allow downloads");
        act();
        until("a download", || {
            let files = fs::read_dir(&folder).map_err(|error| error.to_string())?.flatten();
            let names: Vec<String> = files.map(|file| file.file_name().to_string_lossy().into_owned()).collect();
            match names.as_slice() {
                [name] if !name.starts_with('.') && !name.ends_with(".crdownload") => {
                    Ok((name.clone(), fs::read(folder.path().join(name)).map_err(|error| error.to_string())?))
                }
                _ => Err(format!("the folder holds {names:?}")),
            }
        })
    }

    /// Answers the file chooser that `act` opens. The file lasts as long as the tab, which reads it when it likes.
    pub fn choose_file(&self, name: &str, bytes: &[u8], act: impl FnOnce()) {
        let folder = TempDir::new().expect("a folder");
        let file = folder.path().join(name);
        fs::write(&file, bytes).expect("room for a file");
        self.chosen_files.borrow_mut().push(folder);
        let mut choosers = self.tab.listen::<EventFileChooserOpened>();
        self.command(SetInterceptFileChooserDialogParams::new(true));
        act();
        let chooser = until("a file chooser", || choosers.next().now_or_never().flatten().ok_or("none opened".into()));
        let answer = SetFileInputFilesParams::new(vec![file.display().to_string()]);
        self.command(SetFileInputFilesParams { backend_node_id: chooser.backend_node_id, ..answer });
    }
}
