//! The keeper's refusals, in words.

use super::absence;
use isles_session::errands::Why;
use isles_ui::t;

pub(crate) fn words_for_why(why: Why) -> (&'static str, &'static str) {
    match why {
        Why::KeeperAway => absence::words(("😴", t("The keeper is away. Ask a grown-up to start it."))),
        Why::OldKeeper => ("🔄", t("The keeper needs an update for this. Please tell a grown-up.")),
        Why::KeeperTrouble => ("🔧", t("The keeper is having trouble. Please tell a grown-up.")),
        Why::NoRoom => ("📦", t("The keeper has no more room. Please tell a grown-up.")),
        Why::TooBig => ("🐘", t("That is too big for the keeper.")),
        Why::TooOften => ("🐢", t("Not so often! Wait a little, then try again.")),
        Why::NotFound => ("🔎", t("That is not there any more.")),
        Why::NeedsLogin => ("🔑", t("Log in first.")),
        Why::NeedsApproval => ("⏳", t("A grown-up has to say yes to your login first.")),
        Why::NeedsGrownUp => ("🧑", t("Only a grown-up can do that.")),
        Why::WrongFamilyCode => ("🏡", t("That is not the family code. Ask a grown-up for it, or for an invitation.")),
        Why::WrongLogin => ("🔑", t("That username and password do not go together. Check them both.")),
        Why::TooManyTries => ("⏳", t("That was a lot of tries. Wait ten minutes, or ask a grown-up.")),
        Why::UsedTicket => ("📷", t("That QR code has been used, or is too old. Ask a grown-up for a new one.")),
        Why::UsernameLength => ("✏️", t("A username needs 2 to 32 letters.")),
        Why::UsernameInvisible => {
            ("👻", t("That username has something invisible in it. Type it again, with only plain letters and spaces."))
        }
        Why::UsernameTaken => ("✏️", t("Someone has that username already. Try another.")),
        Why::PasswordLength => ("🔒", t("A password needs 6 to 64 letters or numbers.")),
        Why::PasswordIsUsername => ("🔒", t("Your password must be different from your username.")),
        Why::NotAnIsland | Why::DamagedIsland => ("📄", t("One island's copy is damaged. Please tell a grown-up.")),
        Why::NotPlaying => ("💤", t("They are not playing just now.")),
        Why::DraftChanged => ("📝", t("This world was changed on another device.")),
        Why::DraftFaulty => ("🔧", t("Something in this world needs fixing before it is published.")),
        Why::Full => {
            ("🈵", t("There is no room just now. Wait for someone to leave, or ask the author to add an instance."))
        }
        Why::NoInstance => ("🚧", t("This world has no instance yet. Ask its author to add one.")),
        Why::InstanceGone => ("🌫️", t("This instance no longer exists")),
        Why::GrantLost => ("📱", t("You are playing this world somewhere else now.")),
        Why::NotAllowed => ("🔒", t("A grown-up has to allow that first.")),
        Why::NeedsLevel => ("⚔️", t("Reach level 5 on Adventure Isle, and you can send your ideas.")),
        Why::Malformed | Why::Busy => ("⏳", t("The keeper could not do that just now. Try again in a minute.")),
    }
}
