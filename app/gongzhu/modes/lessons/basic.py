"""The first lessons: tricks, and the cards that score."""

from gongzhu.base.messages import Message
from gongzhu.modes.lessons.steps import DealSetup, Lesson, Play, Say
from gongzhu.rules import PIG, SHEEP

FOLLOWING_SUIT = Lesson(
    "following-suit",
    Message("Following suit"),
    "C7 C9 CA",
    DealSetup(
        (
            "S3 S8 SK SA H3 H6 H9 HJ C2 C4 C9 CJ CQ",
            "S2 S4 S7 H2 H7 HQ D2 D6 D8 DQ DK C7 C8",
            "S5 ST SQ H4 H8 HK D3 D5 DT DJ C5 CT CA",
            "S6 S9 SJ H5 HT HA D4 D7 D9 DA C3 C6 CK",
        )
    ),
    (
        Say(Message("These 13 cards are yours. Each player in turn plays one card, and those four make a trick.")),
        Say(Message("The first card of a trick is called the lead. This one is a club."), after="C7", point_at="C7"),
        Play(
            Message("You must play the suit that was led, if you have it. Click any of your clubs."),
            after="CA C3",
            point_at="C2 C4 C9 CJ CQ",
            right="C2 C4 C9 CJ CQ",
            praise=Message("The highest club took the trick: the ace. Whoever takes a trick leads the next."),
        ),
        Play(
            Message("Diamonds were led, and you have none, so you may play any card. Try your ♠A."),
            after="D5 D9",
            point_at="SA",
            right="SA",
            replies="D2",
            praise=Message("♦9 beat your ace. Only the suit that was led can take a trick: there are no trumps."),
            wrong=Message("That is allowed too, and it lost the trick. Would even an ace lose? Try ♠A."),
        ),
        Play(
            Message("♠9 was led. Take this trick."),
            after="S9",
            point_at="S9",
            right="SK",
            replies="S4 S5",
            praise=Message("Your king was the highest spade, so the trick is yours."),
            wrong=Message("♠9 was higher than your card, and took the trick. You need a higher spade."),
        ),
    ),
    Message("Follow suit if you can. The highest card of the suit led takes the trick."),
)

THE_HEARTS = Lesson(
    "hearts",
    Message("The hearts"),
    "HQ HK HA",
    DealSetup(
        (
            "S3 S6 S9 SJ H3 H8 HK HA D2 D5 D7 D9 DQ",
            "S2 S7 SK H2 H5 HQ D3 D8 DK C2 C4 C7 CQ",
            "S4 S8 SQ H4 H9 HJ D4 DT DJ C5 C8 CJ CA",
            "S5 ST SA H6 H7 HT D6 DA C3 C6 C9 CT CK",
        )
    ),
    (
        Say(
            Message("The highest score wins the deal, and hearts in the tricks that you take lower yours."),
            point_at="H3 H8 HK HA",
        ),
        Say(
            Message("High hearts cost most: ♥A is −50, ♥K −40, ♥Q −30 and ♥J −20. No other costs more than 10."),
            point_at="HK HA",
        ),
        Play(
            Message("This trick is full of hearts, and ♥9 is winning it. Follow suit without taking it."),
            after="H5 H9 H7",
            point_at="H9",
            right="H8 H3",
            praise=Message("You stayed under ♥9, so all four hearts count against the player opposite."),
            wrong=Message("Your heart was the highest, so you took all four. See what that did to your score."),
        ),
        Play(
            Message("You have no clubs, so here is a chance to give a card away. Choose your costliest."),
            after="C5 C9",
            point_at="C5",
            right="HA",
            replies="C2",
            praise=Message("♥A cost the player on your right 50 points, and it can no longer cost you any."),
            wrong=Message("You still hold ♥A. It is −50, and it takes any trick of hearts that you play it to."),
        ),
    ),
    Message("Stay under in a trick of hearts, and give high hearts away when you cannot follow suit."),
)

THE_PIG = Lesson(
    "pig",
    Message("The Pig", sense="the card"),
    "SQ",
    DealSetup(
        (
            "S3 S6 SQ H3 H8 HJ D2 D5 D9 DQ C4 C8 CK",
            "S2 S5 ST SA H2 H5 HQ D3 D8 DK C2 C7 CQ",
            "S4 S8 S9 SJ H4 H9 HK D4 DT DJ C5 CJ CA",
            "S7 SK H6 H7 HT HA D6 D7 DA C3 C6 C9 CT",
        )
    ),
    (
        Say(
            Message("♠Q is the Pig. Holding it costs nothing, but whoever takes it loses 100 points."),
            point_at="SQ",
            picture=PIG,
        ),
        Say(
            Message("The others lead low spades to drive it out. That is 拱豬, “nudging the pig”."),
            after="S5 S9 S7",
            point_at="S5",
        ),
        Play(
            Message("♠9 is winning. Follow suit, and do not take the Pig yourself."),
            point_at="S9",
            right="S3 S6",
            praise=Message("Your low spade kept you safe. But you are running out of them."),
            wrong=Message("The Pig was the highest spade, so you took it yourself: −100."),
        ),
        Play(
            Message("This time someone has had to play ♠K. What will you play?"),
            after="S8 SK",
            point_at="SK",
            right="SQ",
            replies="S2",
            praise=Message("♠K had to take your Pig, and −100 with it."),
            wrong=Message("Now the Pig is your last spade, and the next lead of spades will force it out."),
        ),
    ),
    Message("Drop the Pig under ♠K or ♠A, or on a suit that you cannot follow."),
)

THE_SHEEP = Lesson(
    "sheep",
    Message("The Sheep"),
    "DJ",
    DealSetup(
        (
            "S3 S6 S9 H3 H8 HJ D3 D6 DA C4 C8 CJ CK",
            "S2 S5 ST SA H2 H5 HQ D2 D5 DQ C2 C7 CQ",
            "S4 S8 SQ H4 H9 HK D4 D8 D9 DT DK C5 CA",
            "S7 SJ SK H6 H7 HT HA D7 DJ C3 C6 C9 CT",
        )
    ),
    (
        Say(Message("♦J is the Sheep, and everyone wants it: whoever takes it gains 100 points."), picture=SHEEP),
        Say(Message("Only ♦Q, ♦K and ♦A are higher than the Sheep, and you hold one of them."), point_at="DA"),
        Play(
            Message("Diamonds were led, but the Sheep is not in this trick. Which diamond can you spare?"),
            after="D5 D9 D7",
            point_at="D5 D9 D7",
            right="D3 D6",
            praise=Message("That trick was worth nothing, and you still have your ace."),
            wrong=Message("Your ace took a trick worth nothing. Now you have no card that can catch the Sheep."),
        ),
        Play(
            Message("There is the Sheep! Catch it."),
            after="D8 DJ",
            point_at="DJ",
            right="DA",
            replies="D2",
            praise=Message("The Sheep is yours: +100."),
            wrong=Message("The Sheep was the highest diamond, so the player on your right kept it: +100 to them."),
        ),
    ),
    Message("Save your high diamonds until the Sheep comes out."),
)

_TRANSFORMER_HANDS = (
    "S3 S6 SA H3 H8 HJ D3 D6 DA C4 C8 CQ CK",
    "S2 S5 ST H2 H5 HQ D2 D5 DQ C2 C5 C9 CJ",
    "S4 S8 SQ H4 H9 HK D4 D8 D9 DT DK CT CA",
    "S7 S9 SJ SK H6 H7 HT HA D7 DJ C3 C6 C7",
)
THE_TRANSFORMER = Lesson(
    "transformer",
    Message("The Transformer"),
    "CT",
    DealSetup(_TRANSFORMER_HANDS, played="D5 D8 DJ DA  S3 ST S4 S7"),
    (
        Say(
            Message("♣10 is the Transformer. It doubles the score of whoever takes it, good or bad."),
            after="C5 CT C7",
            point_at="CT",
        ),
        Play(
            Message("You have already taken the Sheep, for +100. Do you want this trick?"),
            point_at="DJ",
            right="CQ CK",
            praise=Message("The Transformer doubled your +100 to +200."),
            wrong=Message("You stay at +100. With the Transformer you would have had +200."),
        ),
        Play(
            Message("Here is the same trick, but this time you have taken the Pig, for −100. Do you want it now?"),
            setup=DealSetup(_TRANSFORMER_HANDS, played="S5 SQ S7 SA  D3 DQ D4 D7"),
            after="C5 CT C7",
            point_at="SQ",
            right="C8 C4",
            praise=Message("You let it go, and stay at −100."),
            wrong=Message("The Transformer doubled your −100 to −200."),
        ),
        Say(
            Message("The player opposite has no other scoring card. All alone, the Transformer is worth +50."),
            point_at="CT",
        ),
    ),
    Message("Take the Transformer when your score is good, and dodge it when your score is bad."),
)
