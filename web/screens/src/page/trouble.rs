//! What can go wrong with a stored island, wherever it is being fetched from.

use isles_island::Refusal;
use isles_island::file::FileError;
use isles_session::StorageFailed;
use isles_session::errands::Why;
use isles_ui::t;

use super::{Page, words_for_why};

pub(crate) enum Trouble {
    Storage,
    File(FileError),
    Refused(Refusal),
    Keeper(Why),
    /// The island is not where it was, as these words tell.
    Missing(String),
}

impl From<StorageFailed> for Trouble {
    fn from(_: StorageFailed) -> Trouble {
        Trouble::Storage
    }
}

impl From<FileError> for Trouble {
    fn from(error: FileError) -> Trouble {
        Trouble::File(error)
    }
}

impl From<Why> for Trouble {
    fn from(why: Why) -> Trouble {
        Trouble::Keeper(why)
    }
}

impl Page {
    pub(crate) fn explain_trouble(&self, trouble: Trouble) {
        let windows = &self.ui.windows;
        match trouble {
            Trouble::Storage => windows
                .tell("⚠️", t("This browser's storage is full or not answering. Nothing was changed. Try again.")),
            Trouble::File(error) => self.explain_file(error),
            Trouble::Refused(why) => self.explain(&why),
            Trouble::Keeper(why) => windows.tell(words_for_why(why).0, words_for_why(why).1),
            Trouble::Missing(words) => windows.tell("🗺️", &words),
        }
    }
}
