pub fn register(_: &mut isles_island::Rules) {}
