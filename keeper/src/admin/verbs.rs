//! All that `isles-keeper admin` can be asked.

use std::path::PathBuf;

#[derive(Clone, Debug, clap::Subcommand)]
pub enum Verb {
    /// Print a way in to the admin pages, which works once
    Link,
    /// Print the totals, and anything that is wrong
    Status,
    /// List the logins, and those who have things here without one
    Players,
    /// Print one player's devices, play time and timetable
    Player { name: String },
    /// List each kept copy of a player's islands
    Islands { name: String },
    /// Write a copy, by the number that `islands` prints, to a new file
    Download { copy: u64, file: PathBuf },
    /// Delete every copy of an island, by the id that `islands` prints, here and on its player's devices
    DeleteIsland { name: String, island: String },
    /// List every world
    Worlds,
    /// Keep a world private, by the id that `worlds` prints
    PrivateWorld {
        world: String,
        /// Let its author choose again
        #[arg(long)]
        off: bool,
    },
    /// Delete a world, with everyone's progress in it
    DeleteWorld { world: String },
    /// Set how many users an instance of a player's worlds may hold
    MaxUsers { name: String, users: u8 },
    /// Put a YouTube video on every TV, and print its id and start second. With no link, print what is on
    Tv {
        link: Option<String>,
        /// Take off whatever the admin has put on
        #[arg(long, conflicts_with = "link")]
        off: bool,
    },
    /// Let players go live from a broadcast station
    Stations {
        /// Forbid it again, and end any broadcast
        #[arg(long)]
        off: bool,
    },
    /// Take the player who is on air off it
    EndBroadcast,
    /// Let hosts switch Voice on, as they can at first
    Voice {
        /// Forbid it everywhere
        #[arg(long)]
        off: bool,
    },
    /// Let hosts switch Image on, and authors choose covers, as they can at first
    Image {
        /// Forbid it everywhere
        #[arg(long)]
        off: bool,
    },
    /// Change the AI friend's settings. With none, print them, its spending, and what is said where it is
    Friend {
        #[arg(value_name = "NAME=VALUE")]
        settings: Vec<String>,
    },
    /// Have the AI friend say a line on an island, by the code that `friend` prints
    FriendSay { code: String, words: String },
    /// Send the AI friend home from an island
    FriendHome { code: String },
    /// Change the CTB workers' settings. With none, print them, the spending, the workers and the tasks
    Ctb {
        #[arg(value_name = "NAME=VALUE")]
        settings: Vec<String>,
    },
    /// Give the CTB workers a task
    CtbTask { title: String, body: Option<String> },
    /// Approve a proposal, or start a stuck task afresh, by the number that `ctb` prints
    CtbApprove {
        number: u32,
        /// Turn it down
        #[arg(long)]
        off: bool,
    },
    /// List the devices that came by with no login
    Visitors,
    /// Empty that list
    ClearVisitors,
    /// Forget the troubles that `status` prints
    ClearTroubles,
    /// List the problems that players have told of
    Reports,
    /// Mark a report as done, by the number that `reports` prints
    MarkReport {
        report: u64,
        /// Open it again
        #[arg(long)]
        off: bool,
    },
    /// Write a report's picture to a new JPEG file
    ReportPicture { report: u64, file: PathBuf },
    /// Delete a report
    DeleteReport { report: u64 },
    /// Make a login. Its password is read from standard input
    AddLogin { name: String },
    /// Give a login the password on standard input
    SetPassword { name: String },
    /// Have a player choose a new password, on a device that is logged in
    ClearPassword { name: String },
    /// Log a device out, by the id that `player` prints
    LogOut { name: String, device: String },
    /// Print a link that logs one device in, once
    Ticket { name: String },
    /// Have new logins wait for approval
    Approval {
        /// Let them in at once again
        #[arg(long)]
        off: bool,
    },
    /// Let a waiting login in
    Approve { name: String },
    /// Let a login lock, unlock, add time and approve from the game's page
    GrownUp {
        name: String,
        /// Take that away
        #[arg(long)]
        off: bool,
    },
    /// Lock everyone, or one player, after a minute's warning
    Lock { name: Option<String> },
    /// Lift the lock on everyone, or on one player
    Unlock { name: Option<String> },
    /// Give a player more time today
    AddTime { name: String, minutes: u16 },
    /// Set a player's hours and allowance. What is left out has no limit
    Timetable {
        name: String,
        /// Only on these days, such as sat,sun [default: every day]
        #[arg(long, default_value = "", hide_default_value = true)]
        days: String,
        #[arg(long, value_name = "HH:MM", default_value = "")]
        from: String,
        #[arg(long, value_name = "HH:MM", default_value = "")]
        until: String,
        #[arg(long, default_value = "")]
        minutes: String,
    },
    /// Put a player in the ranking
    Ranking {
        name: String,
        /// Take them out, until you put them back
        #[arg(long)]
        off: bool,
    },
    /// Move a guest's or removed login's things, by the id that `players` prints, into a login
    Move { id: String, name: String },
    /// Print the room used, the backups, and who keeps the most
    Storage,
    /// Bring the nightly backups up to date
    BackUpNow,
    /// Set how much the database may hold
    StorageLimit { mb: u32 },
    /// Print the link that lets a child make a login
    Invitation {
        /// Change the family code first, so that earlier links stop working
        #[arg(long)]
        new_code: bool,
    },
    /// Set the address that every invitation and QR code uses. With none, the keeper's own is used
    Address { url: Option<String> },
    /// List the STUN and TURN servers that pages may use, or add one
    IceServer {
        /// Like stun:example.org:3478
        url: Option<String>,
        /// For TURN. Its password is read from standard input
        #[arg(long, requires = "url")]
        username: Option<String>,
        /// Take that server off the list
        #[arg(long, requires = "url", conflicts_with = "username")]
        remove: bool,
    },
    /// Write all that is kept about a player to a new tar file
    Export { name: String, file: PathBuf },
    /// Remove a login, and keep its copies
    RemoveLogin { name: String },
    /// Erase a login and all that is kept about its player
    Erase { name: String },
    /// Write a backup to a file, whether or not the keeper is running
    Backup { file: PathBuf },
}
