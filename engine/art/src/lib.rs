//! Art.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Stand,
    Walk,
    Run,
    Jump,
    Swim,
    Fly,
    Sit,
    Wave,
}
pub fn shirt_colour(_: u32) -> [u8; 3] {
    [0; 3]
}
