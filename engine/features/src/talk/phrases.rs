//! What can be said with one tap. Lines carry a phrase's place here, so each listener reads it in their own language.

/// A picture, for those who cannot read yet, and the words in English.
pub const PHRASES: [(&str, &str); 33] = [
    ("👋", "Hello!"),
    ("🌞", "Good morning!"),
    ("🌙", "Good night!"),
    ("🏝️", "Welcome to my island!"),
    ("🙋", "Bye for now!"),
    ("🤗", "See you soon!"),
    ("👍", "Yes!"),
    ("👎", "No, thank you."),
    ("🙏", "Thank you!"),
    ("😊", "You're welcome!"),
    ("🥺", "Please?"),
    ("💐", "I'm sorry."),
    ("👌", "That's okay!"),
    ("🤩", "Wow!"),
    ("👏", "Well done!"),
    ("🏠", "I love your house!"),
    ("🌸", "That's so pretty!"),
    ("😆", "That's funny!"),
    ("💖", "You're a great friend!"),
    ("🏃", "Follow me!"),
    ("📍", "Come here!"),
    ("👀", "Look at this!"),
    ("⏳", "Wait for me!"),
    ("🔎", "Where are you?"),
    ("🆘", "Can you help me?"),
    ("💪", "I can help!"),
    ("🧱", "Let's build together!"),
    ("🕊️", "Let's fly!"),
    ("🏊", "Let's go swimming!"),
    ("🫖", "Let's have a tea party!"),
    ("🏁", "Race you!"),
    ("✋", "Please don't break that."),
    ("🍽️", "I'll be right back."),
];

pub const EMOJI: [&str; 20] = [
    "😀", "😂", "😍", "😎", "😮", "😢", "😴", "🥳", "❤️", "⭐", "🎉", "🌈", "🌻", "🍕", "🍦", "🎂", "🐶", "🐱", "🦄",
    "🚀",
];
