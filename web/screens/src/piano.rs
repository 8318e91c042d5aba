pub fn install(_: &'static crate::Page) {}
