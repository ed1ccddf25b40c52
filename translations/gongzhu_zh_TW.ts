<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>gongzhu</name>
    <message>
        <source>&amp;About Gong Zhu</source>
        <translation>關於拱豬(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Back to my own game</source>
        <translation>回到自己的牌局(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Collection and achievements</source>
        <translation>收藏與成就(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>首頁(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import a skin or a deck…</source>
        <translation>匯入造型或牌組(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Import a skin or deck…</source>
        <translation>匯入造型或牌組(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Last trick</source>
        <translation>上一墩(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>排行榜(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>教學課程(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Look and sound</source>
        <translation>外觀與音效(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Low resolution</source>
        <translation>低解析度(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>靜音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新增(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open a record…</source>
        <translation>開啟牌譜(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Paste a picture as the background</source>
        <translation>貼上圖片當背景(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Profiles…</source>
        <translation>玩家檔案(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>減少動態效果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>規則(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Score sheet</source>
        <translation>計分表(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Statistics and history</source>
        <translation>統計與紀錄(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>牌桌(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>悔牌(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Use in game</source>
        <translation>用在遊戲裡(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Wardrobe</source>
        <translation>衣櫥(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;World leaderboard</source>
        <translation>世界排行榜(&amp;W)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>--length and --hide-totals need --matches</source>
        <translation>--length 和 --hide-totals 要搭配 --matches</translation>
    </message>
    <message>
        <source>12 deals</source>
        <translation>12 局</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>第 1 名</translation>
    </message>
    <message>
        <source>2 to 4 are 0, and 5 to 10 are −10</source>
        <translation>2 到 4 不扣分，5 到 10 各 −10</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>第 2 名</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>第 3 名</translation>
    </message>
    <message>
        <source>4 deals</source>
        <translation>4 局</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>第 4 名</translation>
    </message>
    <message>
        <source>60 seconds</source>
        <translation>60 秒</translation>
    </message>
    <message>
        <source>8 deals</source>
        <translation>8 局</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>A Fair Trade</source>
        <translation>以豬換羊</translation>
    </message>
    <message>
        <source>A Gift for West</source>
        <translation>給西家的禮物</translation>
    </message>
    <message>
        <source>A PDF to print and cut, at poker size</source>
        <translation>可列印裁切的 PDF，撲克牌實際大小</translation>
    </message>
    <message>
        <source>A ball of ice, with a long bright tail.</source>
        <translation>一顆冰球，拖著又長又亮的尾巴。</translation>
    </message>
    <message>
        <source>A bleat</source>
        <translation>羊叫</translation>
    </message>
    <message>
        <source>A bold young tiger with the mark of a king on his brow.</source>
        <translation>大膽的小老虎，額頭上有個「王」字。</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>A brushful of ink hits the paper.</source>
        <translation>飽飽的一筆墨落在紙上。</translation>
    </message>
    <message>
        <source>A calico lucky cat, who winks and beckons good cards.</source>
        <translation>三花招財貓，眨著眼招來好牌。</translation>
    </message>
    <message>
        <source>A card design</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>A card on the cover</source>
        <translation>封面上的牌</translation>
    </message>
    <message>
        <source>A card's snap</source>
        <translation>出牌聲</translation>
    </message>
    <message>
        <source>A challenger. How refreshing.</source>
        <translation>有人來挑戰？真難得。</translation>
    </message>
    <message>
        <source>A chancery hand, written with a broad nib.</source>
        <translation>用平頭筆寫成的文書體。</translation>
    </message>
    <message>
        <source>A chestnut horse in a tasselled parade bridle.</source>
        <translation>栗色駿馬，戴著綴有流蘇的遊行轡頭。</translation>
    </message>
    <message>
        <source>A chime</source>
        <translation>鈴聲</translation>
    </message>
    <message>
        <source>A circle of runes wakes and turns.</source>
        <translation>一圈符文甦醒，轉動起來。</translation>
    </message>
    <message>
        <source>A colour and a bold silhouette for each suit.</source>
        <translation>每種花色各有一個顏色和鮮明的輪廓。</translation>
    </message>
    <message>
        <source>A computer is playing for you</source>
        <translation>電腦正在替你出牌</translation>
    </message>
    <message>
        <source>A computer played this deal for you</source>
        <translation>這一局是電腦替你打的</translation>
    </message>
    <message>
        <source>A computer player cannot move</source>
        <translation>電腦玩家無法出牌</translation>
    </message>
    <message>
        <source>A computer player takes the seat for the rest of the match.</source>
        <translation>這一場剩下的牌會由電腦接手這個座位。</translation>
    </message>
    <message>
        <source>A computer player takes your seat for the rest of the match.</source>
        <translation>這一場剩下的牌會由電腦接手你的座位。</translation>
    </message>
    <message>
        <source>A computer plays if nobody comes</source>
        <translation>沒人來就由電腦上場</translation>
    </message>
    <message>
        <source>A conjuror's spread, which ripples as it is dealt.</source>
        <translation>像魔術師一樣攤開，一邊發一邊起伏。</translation>
    </message>
    <message>
        <source>A database is postgresql://USER@HOST/NAME, sqlite:///FILE or the path of a file.</source>
        <translation>資料庫請寫成 postgresql://USER@HOST/NAME、sqlite:///FILE 或檔案路徑。</translation>
    </message>
    <message>
        <source>A deal in which you use undo or hints earns half its coins. Your score is not affected.</source>
        <translation>用了悔牌或提示的牌局，只能得到一半的金幣。分數不受影響。</translation>
    </message>
    <message>
        <source>A deal that you leave unfinished counts as abandoned.</source>
        <translation>沒打完就離開的牌局，會記為中途放棄。</translation>
    </message>
    <message>
        <source>A deal with friends earned {coins} coins.</source>
        <translation>和朋友玩的一局賺到 {coins} 金幣。</translation>
    </message>
    <message>
        <source>A design changes only the cards: their faces and their backs.</source>
        <translation>牌面只換紙牌本身：正面和背面。</translation>
    </message>
    <message>
        <source>A dragon chases the flaming pearl.</source>
        <translation>一條龍追著火珠跑。</translation>
    </message>
    <message>
        <source>A factory belt carries the cards to be sorted.</source>
        <translation>工廠的輸送帶把牌送去分類。</translation>
    </message>
    <message>
        <source>A fanfare</source>
        <translation>凱旋曲</translation>
    </message>
    <message>
        <source>A few quick strokes, with streaks where the brush ran dry.</source>
        <translation>寥寥幾筆，帶著飛白。</translation>
    </message>
    <message>
        <source>A font is kept as outlines, so friends need not have it. Or click a glyph to make it yourself.</source>
        <translation>字型會存成外框，朋友不必安裝。也可以點一個字自己做。</translation>
    </message>
    <message>
        <source>A formation of all the cards</source>
        <translation>所有牌排成的隊形</translation>
    </message>
    <message>
        <source>A gift from the throne.</source>
        <translation>本王賞你的。</translation>
    </message>
    <message>
        <source>A glowing grid that runs to a striped sun.</source>
        <translation>發光的格線，一路延伸到條紋太陽。</translation>
    </message>
    <message>
        <source>A hand, at real size</source>
        <translation>實際大小的手牌</translation>
    </message>
    <message>
        <source>A huge index, a texture for each suit and bold figures, for weak eyes.</source>
        <translation>特大角標、各花色專屬的紋理和粗體數字，眼力不好也看得清楚。</translation>
    </message>
    <message>
        <source>A hum</source>
        <translation>嗡嗡聲</translation>
    </message>
    <message>
        <source>A jade dragon with golden antlers and a flaming mane.</source>
        <translation>金角火鬃的玉龍。</translation>
    </message>
    <message>
        <source>A jade seal leaves its mark of good fortune.</source>
        <translation>玉印蓋下一個好彩頭。</translation>
    </message>
    <message>
        <source>A link to a room on the internet must start with https://.</source>
        <translation>網際網路上的房間連結必須以 https:// 開頭。</translation>
    </message>
    <message>
        <source>A lion-dance head, with a mirror on its brow and pompoms on springs.</source>
        <translation>舞獅的獅頭，額上一面鏡子，絨球隨著彈簧晃動。</translation>
    </message>
    <message>
        <source>A little flurry falls.</source>
        <translation>飄下一陣小雪。</translation>
    </message>
    <message>
        <source>A lotus opens beneath the card.</source>
        <translation>一朵蓮花在牌下綻開。</translation>
    </message>
    <message>
        <source>A low club draws North's ♣4 before it can put you on lead; after that, stay under West's clubs and throw your winners away.</source>
        <translation>小梅花先引出北家的 ♣4，免得它讓你上手；之後躲過西家的梅花，把大牌墊掉。</translation>
    </message>
    <message>
        <source>A lower threshold takes in fainter parts.</source>
        <translation>臨界值越低，越淡的部分也會描入。</translation>
    </message>
    <message>
        <source>A loyal, floppy-eared dog with a heart on his collar.</source>
        <translation>忠心的垂耳狗，項圈上掛著一顆紅心。</translation>
    </message>
    <message>
        <source>A match is a single deal, and ends after its 13 tricks.</source>
        <translation>一場只打一局，13 墩打完就結束。</translation>
    </message>
    <message>
        <source>A match is {deals} deals, and their scores are added up.</source>
        <translation>一場打 {deals} 局，分數加總。</translation>
    </message>
    <message>
        <source>A match, from start to end</source>
        <translation>一場從頭到尾</translation>
    </message>
    <message>
        <source>A mere rounding error.</source>
        <translation>只是一點誤差。</translation>
    </message>
    <message>
        <source>A name can have {count} characters at most.</source>
        <translation>名稱最多 {count} 個字。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名稱不能空白。</translation>
    </message>
    <message>
        <source>A name cannot hold control characters.</source>
        <translation>名稱不能含有控制字元。</translation>
    </message>
    <message>
        <source>A new deal comes at midnight.</source>
        <translation>午夜會有新的一局。</translation>
    </message>
    <message>
        <source>A new deal.</source>
        <translation>新的一局。</translation>
    </message>
    <message>
        <source>A number is the same deal for everyone, for ever. A deal chosen by number earns no coins.</source>
        <translation>同一個局號，不論何時、誰來玩，發的牌都一樣。指定局號的牌局不給金幣。</translation>
    </message>
    <message>
        <source>A party popper goes off.</source>
        <translation>拉炮砰地一響。</translation>
    </message>
    <message>
        <source>A penguin, a fox, a fish and a butterfly.</source>
        <translation>企鵝、狐狸、魚和蝴蝶。</translation>
    </message>
    <message>
        <source>A pillow bursts.</source>
        <translation>枕頭爆開了。</translation>
    </message>
    <message>
        <source>A pip leaves the card on {card}.</source>
        <translation>{card} 有花點超出牌面。</translation>
    </message>
    <message>
        <source>A plain, even sans with tightly curled ends.</source>
        <translation>樸素勻稱的無襯線字，末端收得很緊。</translation>
    </message>
    <message>
        <source>A player can only play a card from their own hand.</source>
        <translation>只能出自己手上的牌。</translation>
    </message>
    <message>
        <source>A point</source>
        <translation>一點</translation>
    </message>
    <message>
        <source>A polished rosewood table with brass fretwork in its corners.</source>
        <translation>光亮的花梨木桌，四角鑲著黃銅回紋。</translation>
    </message>
    <message>
        <source>A poplar leaf, a strawberry, a birch leaf and a clover.</source>
        <translation>白楊葉、草莓、樺樹葉和幸運草。</translation>
    </message>
    <message>
        <source>A prop on the table</source>
        <translation>桌上的道具</translation>
    </message>
    <message>
        <source>A proud rooster in a bow tie, up before the sun.</source>
        <translation>打著領結的神氣公雞，起得比太陽還早。</translation>
    </message>
    <message>
        <source>A quick-witted rat in a red beret, who counts every point.</source>
        <translation>戴紅色貝雷帽的機靈老鼠，每一分都算得清楚。</translation>
    </message>
    <message>
        <source>A red-crowned crane in a silk scarf, before the rising sun.</source>
        <translation>圍著絲巾的丹頂鶴，身後旭日初升。</translation>
    </message>
    <message>
        <source>A ring</source>
        <translation>圓環</translation>
    </message>
    <message>
        <source>A ring of force races outwards.</source>
        <translation>一圈氣浪向外衝開。</translation>
    </message>
    <message>
        <source>A scholarly snake in round spectacles.</source>
        <translation>戴圓框眼鏡、滿腹學問的蛇。</translation>
    </message>
    <message>
        <source>A secure connection needs OpenSSL 3, which this computer lacks.</source>
        <translation>安全連線需要 OpenSSL 3，但這台電腦沒有安裝。</translation>
    </message>
    <message>
        <source>A set of suits</source>
        <translation>花色組</translation>
    </message>
    <message>
        <source>A shuffle</source>
        <translation>洗牌聲</translation>
    </message>
    <message>
        <source>A skin changes everything at once. You pay only for the parts of it that you lack.</source>
        <translation>造型一次換掉全部配件，只需為還沒有的配件付金幣。</translation>
    </message>
    <message>
        <source>A smooth, low slide into place.</source>
        <translation>貼著桌面，順順地滑到定位。</translation>
    </message>
    <message>
        <source>A snack between dances.</source>
        <translation>跳累了，吃個點心。</translation>
    </message>
    <message>
        <source>A soft puff from under the card.</source>
        <translation>牌底下輕輕揚起一陣灰。</translation>
    </message>
    <message>
        <source>A steady ox with a ring in his nose and a spotted kerchief.</source>
        <translation>穩重的牛，穿著鼻環，繫著點點領巾。</translation>
    </message>
    <message>
        <source>A string of crackers goes off round the card.</source>
        <translation>一串鞭炮繞著牌劈啪作響。</translation>
    </message>
    <message>
        <source>A sturdy card face with ball terminals and bracketed serifs.</source>
        <translation>穩重的紙牌字體，圓點收筆，襯線帶弧。</translation>
    </message>
    <message>
        <source>A sweep</source>
        <translation>收牌聲</translation>
    </message>
    <message>
        <source>A teacher's quick figures, grainy from the board.</source>
        <translation>老師隨手寫的數字，帶著黑板的顆粒感。</translation>
    </message>
    <message>
        <source>A trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>A variation of this one</source>
        <translation>這一項的變化</translation>
    </message>
    <message>
        <source>A warm light breathes behind it.</source>
        <translation>背後的暖光一明一暗。</translation>
    </message>
    <message>
        <source>A wise old goat with curling horns and a diamond in one ear.</source>
        <translation>睿智的老山羊，犄角彎彎，一耳戴著方塊耳環。</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>中途放棄</translation>
    </message>
    <message>
        <source>About Gong Zhu</source>
        <translation>關於拱豬</translation>
    </message>
    <message>
        <source>Ace First</source>
        <translation>先出A</translation>
    </message>
    <message>
        <source>Ace of clubs</source>
        <comment>layer</comment>
        <translation>梅花 A</translation>
    </message>
    <message>
        <source>Ace of diamonds</source>
        <comment>layer</comment>
        <translation>方塊 A</translation>
    </message>
    <message>
        <source>Ace of hearts</source>
        <comment>layer</comment>
        <translation>紅心 A</translation>
    </message>
    <message>
        <source>Ace of spades</source>
        <comment>layer</comment>
        <translation>黑桃 A</translation>
    </message>
    <message>
        <source>Ace wreath</source>
        <comment>layer</comment>
        <translation>A 的花環</translation>
    </message>
    <message>
        <source>Ace's pip</source>
        <translation>A 的花點</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <translation>達成成就</translation>
    </message>
    <message>
        <source>Achievement earned: {name}. {description} {coins} coins.</source>
        <translation>達成成就：{name}。{description}{coins} 金幣。</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>成就</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>新增圖層</translation>
    </message>
    <message>
        <source>Add a photo</source>
        <translation>加入相片</translation>
    </message>
    <message>
        <source>Add photos</source>
        <translation>加入相片</translation>
    </message>
    <message>
        <source>Add to an effect</source>
        <translation>加入特效元素</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>After All Hearts</source>
        <translation>收全紅之後</translation>
    </message>
    <message>
        <source>After All Hearts the Pig is +100 and the Sheep −100, for whoever took them.</source>
        <translation>有人收全紅就豬羊變色：不管是誰吃到，豬都變成 +100，羊變成 −100。</translation>
    </message>
    <message>
        <source>After All Hearts the collector's Pig is +100, and their Sheep −100.</source>
        <translation>收全紅的人豬羊變色：他的豬變成 +100，羊變成 −100。</translation>
    </message>
    <message>
        <source>After All Hearts, the Pig and the Sheep have changed colour.</source>
        <translation>已經收全紅，豬羊變色了。</translation>
    </message>
    <message>
        <source>After You</source>
        <translation>您先請</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>前後</translation>
    </message>
    <message>
        <source>Ahead by {points}</source>
        <translation>領先 {points} 分</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>對齊</translation>
    </message>
    <message>
        <source>Align bottoms</source>
        <translation>靠下對齊</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>靠左對齊</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>靠右對齊</translation>
    </message>
    <message>
        <source>Align tops</source>
        <translation>靠上對齊</translation>
    </message>
    <message>
        <source>All 13 hearts score +200. If someone else is collecting them, take one to stop them.</source>
        <translation>吃下全部 13 張紅心得 +200。別人在收全紅時，吃一張紅心就能破壞。</translation>
    </message>
    <message>
        <source>All 2s to 10s</source>
        <translation>所有 2 到 10</translation>
    </message>
    <message>
        <source>All 52 cards</source>
        <translation>全部 52 張牌</translation>
    </message>
    <message>
        <source>All 52 cards and the back have a picture.</source>
        <translation>52 張牌和牌背都有圖了。</translation>
    </message>
    <message>
        <source>All 52 cards have a picture. With no back of its own, the deck gets ours.</source>
        <translation>52 張牌都有圖了。這副牌沒有牌背，會改用內建的。</translation>
    </message>
    <message>
        <source>All 53</source>
        <translation>全部 53 張</translation>
    </message>
    <message>
        <source>All Hearts</source>
        <translation>收全紅</translation>
    </message>
    <message>
        <source>All Hearts! Your −200 has turned into +200.</source>
        <translation>收全紅！−200 變成了 +200。</translation>
    </message>
    <message>
        <source>All Hearts: {points}</source>
        <translation>收全紅：{points}</translation>
    </message>
    <message>
        <source>All are then shown together. An exposed card counts double for whoever takes it, not for its holder.</source>
        <translation>然後大家同時亮出。加倍的分數算給吃到的人，而不是亮牌的人。</translation>
    </message>
    <message>
        <source>All courts</source>
        <translation>所有人頭牌</translation>
    </message>
    <message>
        <source>All faces</source>
        <translation>所有正面</translation>
    </message>
    <message>
        <source>All hands are shown, and all three play against you.</source>
        <translation>四家的牌都攤開，三家會聯手對付你。</translation>
    </message>
    <message>
        <source>All hearts</source>
        <comment>flourishes</comment>
        <translation>收全紅</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>所有課程</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有難度</translation>
    </message>
    <message>
        <source>All of this rank</source>
        <translation>同點數的牌</translation>
    </message>
    <message>
        <source>All of this suit</source>
        <translation>同花色的牌</translation>
    </message>
    <message>
        <source>All part of the dance.</source>
        <translation>這也是舞步之一。</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>所有殘局</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>所有規則</translation>
    </message>
    <message>
        <source>All square</source>
        <translation>目前平手</translation>
    </message>
    <message>
        <source>All the {suit} still out beat {card}, so you cannot take the trick.</source>
        <translation>外面的{suit}都比 {card} 大，你不會吃到這一墩。</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>總排行</translation>
    </message>
    <message>
        <source>All {count} cards</source>
        <translation>全部 {count} 張</translation>
    </message>
    <message>
        <source>Already counted</source>
        <translation>已經計算過</translation>
    </message>
    <message>
        <source>Always ask who can still have the Pig. When you cannot win a trick, get rid of the Pig, ♠A or ♠K.</source>
        <translation>隨時想想豬還可能在誰手上。遇到吃不到的墩，就趁機出掉豬、♠A 或 ♠K。</translation>
    </message>
    <message>
        <source>An address looks like https://example.org or http://192.168.1.20:8737.</source>
        <translation>位址的寫法像 https://example.org 或 http://192.168.1.20:8737。</translation>
    </message>
    <message>
        <source>An autumn breeze goes by.</source>
        <translation>一陣秋風吹過。</translation>
    </message>
    <message>
        <source>An easy-going panda in a straw hat, chewing bamboo.</source>
        <translation>戴草帽的貓熊，悠哉地啃著竹子。</translation>
    </message>
    <message>
        <source>An edge</source>
        <translation>邊緣</translation>
    </message>
    <message>
        <source>An effect</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>An engraved celestial atlas: tinted figures and their stars on indigo.</source>
        <translation>版畫風格的星圖：靛藍底上，淡彩人物與他們的星星。</translation>
    </message>
    <message>
        <source>An export holds only what its cards show, so moving a caption or changing the design can leave gaps in its photos. The file that its author saved has them whole.</source>
        <translation>匯出的檔案只含牌面上看得到的部分，所以移動標題或更換牌面後，相片可能會出現缺口。作者儲存的檔案裡有完整的相片。</translation>
    </message>
    <message>
        <source>An exposed card counts double, for whoever takes it. ♥A doubles every heart.</source>
        <translation>亮出的牌不論被誰吃到，分數都加倍。亮 ♥A 則每張紅心都加倍。</translation>
    </message>
    <message>
        <source>An exposed card must sit out the first trick of its suit. Take this one with another diamond.</source>
        <translation>亮出的牌不能在該花色的第一墩打出。用別張方塊吃下這墩。</translation>
    </message>
    <message>
        <source>An exposed card must sit out the first trick of {suit}.</source>
        <translation>亮過的牌不能在第一墩{suit}打出。</translation>
    </message>
    <message>
        <source>An exposed card sits out one trick</source>
        <translation>亮出的牌要等一墩</translation>
    </message>
    <message>
        <source>An index box is smaller than {width} × {height}.</source>
        <translation>有角標的框小於 {width} × {height}。</translation>
    </message>
    <message>
        <source>An oink</source>
        <translation>豬叫</translation>
    </message>
    <message>
        <source>An unseen pig trots across.</source>
        <translation>一隻看不見的豬小跑步經過。</translation>
    </message>
    <message>
        <source>And {count} more.</source>
        <translation>另外還有 {count} 張。</translation>
    </message>
    <message>
        <source>Another photo…</source>
        <translation>換一張相片…</translation>
    </message>
    <message>
        <source>Any colour…</source>
        <translation>其他顏色…</translation>
    </message>
    <message>
        <source>Any of the others may have {prize}.</source>
        <translation>三家都可能有{prize}。</translation>
    </message>
    <message>
        <source>Anyone can see this name on the leaderboard at {address}. The server keeps it, with your ranked deals.</source>
        <translation>任何人都能在 {address} 的排行榜上看到這個名稱。伺服器會保存它和你的排位賽牌局。</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>弧度</translation>
    </message>
    <message>
        <source>Arcade grid</source>
        <comment>backgrounds</comment>
        <translation>電玩格線</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>拱形</translation>
    </message>
    <message>
        <source>Arch</source>
        <comment>layer</comment>
        <translation>拱門</translation>
    </message>
    <message>
        <source>Arcs</source>
        <comment>layer</comment>
        <translation>弧線</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>Area size</source>
        <translation>範圍大小</translation>
    </message>
    <message>
        <source>Around me</source>
        <translation>我的附近</translation>
    </message>
    <message>
        <source>As holes in the card</source>
        <translation>在牌上挖洞</translation>
    </message>
    <message>
        <source>As the cards lay this time, your score is {did} either way.</source>
        <translation>照這次的牌，兩種打法都得 {did}。</translation>
    </message>
    <message>
        <source>As the skin</source>
        <translation>跟隨造型</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>照舊</translation>
    </message>
    <message>
        <source>Ask {name} to free one.</source>
        <translation>請 {name} 空出一個座位。</translation>
    </message>
    <message>
        <source>Asking the server for a deal…</source>
        <translation>正在請伺服器發牌…</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在連線到伺服器…</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>每次張數</translation>
    </message>
    <message>
        <source>At {server}, as {name}</source>
        <translation>在 {server}，名字是{name}</translation>
    </message>
    <message>
        <source>Auntie Yang</source>
        <translation>楊阿姨</translation>
    </message>
    <message>
        <source>Aurora</source>
        <comment>effects</comment>
        <translation>極光</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Author and licence</source>
        <translation>作者與授權</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暫離</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>layer</comment>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>of a card</comment>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Back colour</source>
        <translation>牌背顏色</translation>
    </message>
    <message>
        <source>Back ground</source>
        <comment>layer</comment>
        <translation>牌背底色</translation>
    </message>
    <message>
        <source>Back to my own game</source>
        <translation>回到自己的牌局</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>回到等候室</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>回到牌桌</translation>
    </message>
    <message>
        <source>Back to the tour</source>
        <translation>回到巡迴賽</translation>
    </message>
    <message>
        <source>Back to trick {number}.</source>
        <translation>回到第 {number} 墩。</translation>
    </message>
    <message>
        <source>Back to {name}</source>
        <translation>回到「{name}」</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Balloon</source>
        <comment>effects</comment>
        <translation>氣球</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <comment>layer</comment>
        <translation>竹</translation>
    </message>
    <message>
        <source>Bamboo mat</source>
        <comment>backgrounds</comment>
        <translation>竹蓆</translation>
    </message>
    <message>
        <source>Bamboo shadows on a lattice screen, and a pot of tea on the table.</source>
        <translation>竹影映在窗櫺上，桌上一壺茶。</translation>
    </message>
    <message>
        <source>Banner</source>
        <comment>layer</comment>
        <translation>旗幟</translation>
    </message>
    <message>
        <source>Based on {source}.</source>
        <translation>改編自 {source}。</translation>
    </message>
    <message>
        <source>Bauhaus</source>
        <comment>designs</comment>
        <translation>包浩斯</translation>
    </message>
    <message>
        <source>Bauhaus</source>
        <comment>skins</comment>
        <translation>包浩斯</translation>
    </message>
    <message>
        <source>Before the first lead, each player secretly picks any of these four that they hold, or none.</source>
        <translation>第一張牌打出之前，每個人暗中從手上的這四張牌裡挑要亮的，也可以不亮。</translation>
    </message>
    <message>
        <source>Behind by {points}</source>
        <translation>落後 {points} 分</translation>
    </message>
    <message>
        <source>Belt</source>
        <comment>layer</comment>
        <translation>皮帶</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最長連續</translation>
    </message>
    <message>
        <source>Big Tiger</source>
        <translation>大虎</translation>
    </message>
    <message>
        <source>Big card first. Think later.</source>
        <translation>先出大的，再來想。</translation>
    </message>
    <message>
        <source>Binding</source>
        <comment>layer</comment>
        <translation>滾邊</translation>
    </message>
    <message>
        <source>Biscuit</source>
        <translation>旺財</translation>
    </message>
    <message>
        <source>Blackletter</source>
        <comment>numbers</comment>
        <translation>哥德體</translation>
    </message>
    <message>
        <source>Blank cards</source>
        <translation>空白紙牌</translation>
    </message>
    <message>
        <source>Blink</source>
        <comment>effects</comment>
        <translation>瞬間移動</translation>
    </message>
    <message>
        <source>Block shadow</source>
        <comment>numbers</comment>
        <translation>立體陰影</translation>
    </message>
    <message>
        <source>Blossom storm</source>
        <comment>effects</comment>
        <translation>花吹雪</translation>
    </message>
    <message>
        <source>Blown head over heels by the wind.</source>
        <translation>被風吹得連翻筋斗。</translation>
    </message>
    <message>
        <source>Blue border</source>
        <comment>layer</comment>
        <translation>藍色邊飾</translation>
    </message>
    <message>
        <source>Blue felt</source>
        <comment>backgrounds</comment>
        <translation>藍絨布</translation>
    </message>
    <message>
        <source>Blue wall</source>
        <comment>layer</comment>
        <translation>藍牆</translation>
    </message>
    <message>
        <source>Blue-and-white ware: garden figures in a quatrefoil, lotus scrolls and copper red.</source>
        <translation>青花瓷器：海棠開光裡的庭園人物，配上纏枝蓮和釉裡紅。</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <comment>designs</comment>
        <translation>藍圖</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <comment>skins</comment>
        <translation>藍圖</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>Boats</source>
        <comment>layer</comment>
        <translation>小船</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗體</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <comment>effects</comment>
        <translation>迴力鏢</translation>
    </message>
    <message>
        <source>Booth</source>
        <comment>layer</comment>
        <translation>戲棚</translation>
    </message>
    <message>
        <source>Border</source>
        <comment>layer</comment>
        <translation>邊飾</translation>
    </message>
    <message>
        <source>Border of clubs</source>
        <comment>layer</comment>
        <translation>梅花邊飾</translation>
    </message>
    <message>
        <source>Border of diamonds</source>
        <comment>layer</comment>
        <translation>方塊邊飾</translation>
    </message>
    <message>
        <source>Border of hearts</source>
        <comment>layer</comment>
        <translation>紅心邊飾</translation>
    </message>
    <message>
        <source>Border of spades</source>
        <comment>layer</comment>
        <translation>黑桃邊飾</translation>
    </message>
    <message>
        <source>Born at</source>
        <translation>發射處</translation>
    </message>
    <message>
        <source>Born over</source>
        <translation>發射時間</translation>
    </message>
    <message>
        <source>Botanical</source>
        <comment>suits</comment>
        <translation>植物</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>彈跳</translation>
    </message>
    <message>
        <source>Bounce</source>
        <comment>effects</comment>
        <translation>彈跳</translation>
    </message>
    <message>
        <source>Bow to the King</source>
        <translation>讓給老K</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>急停</translation>
    </message>
    <message>
        <source>Breakers</source>
        <comment>layer</comment>
        <translation>浪花</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>上移一層</translation>
    </message>
    <message>
        <source>Bring to the front</source>
        <translation>移到最上層</translation>
    </message>
    <message>
        <source>Broken strokes and diamond feet, from a scribe's quill.</source>
        <translation>抄寫員用鵝毛筆寫出的折筆與菱形字腳。</translation>
    </message>
    <message>
        <source>Brother Pig! You again?</source>
        <translation>八戒！怎麼又是你？</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>筆刷</translation>
    </message>
    <message>
        <source>Brush</source>
        <comment>numbers</comment>
        <translation>毛筆</translation>
    </message>
    <message>
        <source>Brush</source>
        <comment>suits</comment>
        <translation>毛筆</translation>
    </message>
    <message>
        <source>Brush paintings on a hanging scroll, with misty hills and a red seal.</source>
        <translation>掛軸上的水墨畫，有雲山，也有一方紅印。</translation>
    </message>
    <message>
        <source>Brush stroke</source>
        <translation>筆畫</translation>
    </message>
    <message>
        <source>Bubble</source>
        <comment>effects</comment>
        <translation>泡泡</translation>
    </message>
    <message>
        <source>Burn</source>
        <comment>effects</comment>
        <translation>浴火</translation>
    </message>
    <message>
        <source>Burn Your Bridges</source>
        <translation>過河拆橋</translation>
    </message>
    <message>
        <source>Burnt away, to rise again from the embers.</source>
        <translation>燒成灰燼，又從餘火中重生。</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <comment>layer</comment>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <comment>effects</comment>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>By rank</source>
        <translation>依大小</translation>
    </message>
    <message>
        <source>By suit, high to low</source>
        <translation>依花色，由大到小</translation>
    </message>
    <message>
        <source>By suit, low to high</source>
        <translation>依花色，由小到大</translation>
    </message>
    <message>
        <source>By {author}.</source>
        <translation>作者：{author}。</translation>
    </message>
    <message>
        <source>Calico panel</source>
        <comment>layer</comment>
        <translation>印花布塊</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Candy</source>
        <comment>suits</comment>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Cannot listen on {host}, port {port}: {cause}</source>
        <translation>無法監聽 {host} 的連接埠 {port}：{cause}</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>畫布</translation>
    </message>
    <message>
        <source>Captain Dawn</source>
        <translation>司晨隊長</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>相片標題</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Card design</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Card designs</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Card fountain</source>
        <comment>effects</comment>
        <translation>紙牌噴泉</translation>
    </message>
    <message>
        <source>Card mandala</source>
        <comment>effects</comment>
        <translation>紙牌曼陀羅</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>紙牌</translation>
    </message>
    <message>
        <source>Cards are exposed before the first lead.</source>
        <translation>亮牌要在出第一張牌之前。</translation>
    </message>
    <message>
        <source>Cards played</source>
        <translation>已出的牌</translation>
    </message>
    <message>
        <source>Cards {points}</source>
        <translation>分牌 {points}</translation>
    </message>
    <message>
        <source>Carousel</source>
        <comment>effects</comment>
        <translation>旋轉木馬</translation>
    </message>
    <message>
        <source>Carp</source>
        <comment>layer</comment>
        <translation>鯉魚</translation>
    </message>
    <message>
        <source>Cartwheel</source>
        <comment>effects</comment>
        <translation>側翻</translation>
    </message>
    <message>
        <source>Cascade</source>
        <comment>effects</comment>
        <translation>瀑布</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>avatars</comment>
        <translation>貓</translation>
    </message>
    <message>
        <source>Catch the Sheep</source>
        <translation>抓到羊</translation>
    </message>
    <message>
        <source>Celadon disc</source>
        <comment>layer</comment>
        <translation>青玉璧</translation>
    </message>
    <message>
        <source>Centre</source>
        <comment>text</comment>
        <translation>置中</translation>
    </message>
    <message>
        <source>Centre across</source>
        <translation>水平置中</translation>
    </message>
    <message>
        <source>Centre down</source>
        <translation>垂直置中</translation>
    </message>
    <message>
        <source>Chalk</source>
        <comment>numbers</comment>
        <translation>粉筆</translation>
    </message>
    <message>
        <source>Chalkboard</source>
        <comment>designs</comment>
        <translation>黑板</translation>
    </message>
    <message>
        <source>Chalkboard</source>
        <comment>skins</comment>
        <translation>黑板</translation>
    </message>
    <message>
        <source>Chamfered sign-painter's blocks that cast a shadow.</source>
        <translation>招牌師傅的切角方塊字，帶著影子。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Change a motion path</source>
        <translation>變更移動路徑</translation>
    </message>
    <message>
        <source>Change a sprite</source>
        <translation>更換小圖</translation>
    </message>
    <message>
        <source>Change a suit</source>
        <translation>變更花色</translation>
    </message>
    <message>
        <source>Change a track</source>
        <translation>變更軌道</translation>
    </message>
    <message>
        <source>Change my name…</source>
        <translation>更改我的名稱…</translation>
    </message>
    <message>
        <source>Change numbers</source>
        <translation>變更數字</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>更改規則</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>更改名稱</translation>
    </message>
    <message>
        <source>Change “{what}”</source>
        <translation>變更「{what}」</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Cheapest unlock: {balance} of {price} coins</source>
        <translation>最便宜的解鎖：{balance} / {price} 金幣</translation>
    </message>
    <message>
        <source>Check the cards</source>
        <translation>核對牌圖</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>格紋</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <comment>layer</comment>
        <translation>山形紋</translation>
    </message>
    <message>
        <source>Chicks</source>
        <comment>layer</comment>
        <translation>小雞</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>選擇顏色</translation>
    </message>
    <message>
        <source>Choose a part</source>
        <translation>選擇配件</translation>
    </message>
    <message>
        <source>Choose a photo for this card…</source>
        <translation>替這張牌選相片…</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>選擇圖片</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>選擇聲音</translation>
    </message>
    <message>
        <source>Choose or draw…</source>
        <translation>選擇或繪製…</translation>
    </message>
    <message>
        <source>Choose photos…</source>
        <translation>選擇相片…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>選擇圖片</translation>
    </message>
    <message>
        <source>Choosing the wrong lead</source>
        <translation>領錯牌</translation>
    </message>
    <message>
        <source>Chrysanthemum</source>
        <comment>layer</comment>
        <translation>菊</translation>
    </message>
    <message>
        <source>Chunky figures from an arcade screen.</source>
        <translation>大型電玩螢幕上的粗胖數字。</translation>
    </message>
    <message>
        <source>Circle</source>
        <comment>layer</comment>
        <translation>圓</translation>
    </message>
    <message>
        <source>Circles</source>
        <comment>layer</comment>
        <translation>圓圈</translation>
    </message>
    <message>
        <source>Circles, bars and primary colours, set out with ruler and compass.</source>
        <translation>圓形、長條與三原色，用尺規排列而成。</translation>
    </message>
    <message>
        <source>Circuit</source>
        <comment>designs</comment>
        <translation>電路板</translation>
    </message>
    <message>
        <source>Circuit</source>
        <comment>skins</comment>
        <translation>電路板</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>designs</comment>
        <translation>經典</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>skins</comment>
        <translation>經典</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>suits</comment>
        <translation>經典</translation>
    </message>
    <message>
        <source>Classic rules, one try</source>
        <translation>經典規則，只有一次機會</translation>
    </message>
    <message>
        <source>Classic rules. One try, with no undo or hints.</source>
        <translation>經典規則。只有一次機會，不能悔牌，也沒有提示。</translation>
    </message>
    <message>
        <source>Clean hands</source>
        <translation>一塵不染</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>designs</comment>
        <translation>清晰</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>skins</comment>
        <translation>清晰</translation>
    </message>
    <message>
        <source>Clear the Decks</source>
        <translation>掃清障礙</translation>
    </message>
    <message>
        <source>Click a card or drag it to the middle. With the keyboard, Left and Right choose, and Enter plays.</source>
        <translation>點一下牌，或把牌拖到中央。用鍵盤的話，左右方向鍵選牌，Enter 出牌。</translation>
    </message>
    <message>
        <source>Click a suit to draw it, import it or pick a shape, or drop four pictures here.</source>
        <translation>點一個花色來繪製、匯入或挑選形狀，也可以把四張圖片拖到這裡。</translation>
    </message>
    <message>
        <source>Click for a corner, and drag for a curve. End on the first point to fill the shape, or press Enter.</source>
        <translation>按一下畫轉角，拖曳畫曲線。回到起點可填滿形狀，或按 Enter 結束。</translation>
    </message>
    <message>
        <source>Click something on the card, or add something from the bar above.</source>
        <translation>點選牌上的東西，或從上方的工具列加入。</translation>
    </message>
    <message>
        <source>Click to add a colour, drag to move one, and right-click to remove one.</source>
        <translation>按一下新增顏色，拖曳可以移動，按右鍵移除。</translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation>按一下重新命名</translation>
    </message>
    <message>
        <source>Climb a leaderboard</source>
        <translation>挑戰排行榜</translation>
    </message>
    <message>
        <source>Clockwork automata and their machines, drafted in white on blue.</source>
        <translation>發條人偶和它們的機器，以藍底白線繪製。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Cloth patches with a running stitch and a button.</source>
        <translation>平針縫的布貼，再釘上一顆鈕扣。</translation>
    </message>
    <message>
        <source>Cloud collar</source>
        <comment>layer</comment>
        <translation>雲肩紋</translation>
    </message>
    <message>
        <source>Cloud scrolls</source>
        <comment>layer</comment>
        <translation>雲紋</translation>
    </message>
    <message>
        <source>Clouds gather, and it rains cards.</source>
        <translation>烏雲聚攏，下起紙牌雨。</translation>
    </message>
    <message>
        <source>Cock-a-doodle-ewe!</source>
        <translation>喔喔喔，咩咩咩！</translation>
    </message>
    <message>
        <source>Coin rain</source>
        <comment>effects</comment>
        <translation>金幣雨</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金幣</translation>
    </message>
    <message>
        <source>Coins</source>
        <comment>effects</comment>
        <translation>銅錢</translation>
    </message>
    <message>
        <source>Coins from every ranked deal.</source>
        <translation>在所有排位賽得到的金幣。</translation>
    </message>
    <message>
        <source>Coins from ranked deals this month.</source>
        <translation>本月在排位賽得到的金幣。</translation>
    </message>
    <message>
        <source>Coins: {coins}  ·  Deals: {deals}</source>
        <translation>金幣：{coins}  ·  局數：{deals}</translation>
    </message>
    <message>
        <source>Collect All Hearts</source>
        <translation>完成收全紅</translation>
    </message>
    <message>
        <source>Collect your prize</source>
        <translation>領取獎品</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Colour prints: large-head portraits, clawed waves and wiped skies.</source>
        <translation>套色版畫：大首繪人像、如爪的浪花和暈染的天空。</translation>
    </message>
    <message>
        <source>Colour {n}</source>
        <translation>顏色 {n}</translation>
    </message>
    <message>
        <source>Coloured chalk on a school slate: the royal household at its lessons.</source>
        <translation>黑板上的彩色粉筆畫：王室一家正在上課。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Comet</source>
        <comment>effects</comment>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Components</source>
        <comment>layer</comment>
        <translation>零件</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>電腦玩家</translation>
    </message>
    <message>
        <source>Computer players take the seats that are still free.</source>
        <translation>空著的座位會由電腦玩家補上。</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>電腦：{level}</translation>
    </message>
    <message>
        <source>Condensed</source>
        <comment>numbers</comment>
        <translation>窄體</translation>
    </message>
    <message>
        <source>Confetti</source>
        <comment>effects</comment>
        <translation>彩色紙花</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>連線中…</translation>
    </message>
    <message>
        <source>Connection lost. Trying again…</source>
        <translation>連線中斷，正在重試…</translation>
    </message>
    <message>
        <source>Connector</source>
        <comment>layer</comment>
        <translation>接頭</translation>
    </message>
    <message>
        <source>Constellation</source>
        <comment>designs</comment>
        <translation>星座</translation>
    </message>
    <message>
        <source>Constellation</source>
        <comment>skins</comment>
        <translation>星座</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>對比</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <comment>effects</comment>
        <translation>輸送帶</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
    <message>
        <source>Copied ✓</source>
        <translation>已複製 ✓</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Copy a picture or a picture file first, or drop a file on the table.</source>
        <translation>請先複製圖片或圖片檔，或把檔案拖到牌桌上。</translation>
    </message>
    <message>
        <source>Copy a picture or a picture file first.</source>
        <translation>請先複製圖片或圖片檔。</translation>
    </message>
    <message>
        <source>Copy invitation</source>
        <translation>複製邀請</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>複製邀請</translation>
    </message>
    <message>
        <source>Copy to share</source>
        <translation>複製並分享</translation>
    </message>
    <message>
        <source>Corkscrew</source>
        <comment>effects</comment>
        <translation>螺旋鑽</translation>
    </message>
    <message>
        <source>Corner number</source>
        <translation>角標數字</translation>
    </message>
    <message>
        <source>Corner suit</source>
        <translation>角標花色</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>自食其果</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>圓角</translation>
    </message>
    <message>
        <source>Costliest:</source>
        <translation>損失最大：</translation>
    </message>
    <message>
        <source>Costly plays: {count} of {total}</source>
        <translation>{total} 次失誤中有 {count} 次</translation>
    </message>
    <message>
        <source>Could not save. You can play on, and the game will keep trying. {cause}</source>
        <translation>無法存檔。你可以繼續玩，遊戲會持續重試。{cause}</translation>
    </message>
    <message>
        <source>Count them over the fence.</source>
        <translation>一隻一隻數著跳過柵欄。</translation>
    </message>
    <message>
        <source>Coupled up behind a little engine.</source>
        <translation>一節節掛在小火車頭後面。</translation>
    </message>
    <message>
        <source>Court frame</source>
        <translation>人頭牌邊框</translation>
    </message>
    <message>
        <source>Court ground</source>
        <comment>layer</comment>
        <translation>人頭牌底紋</translation>
    </message>
    <message>
        <source>Court rule</source>
        <comment>layer</comment>
        <translation>人頭牌框線</translation>
    </message>
    <message>
        <source>Court suit</source>
        <translation>人頭牌花色</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>Crack</source>
        <comment>effects</comment>
        <translation>裂痕</translation>
    </message>
    <message>
        <source>Cracked ice</source>
        <comment>layer</comment>
        <translation>冰裂紋</translation>
    </message>
    <message>
        <source>Crane</source>
        <comment>avatars</comment>
        <translation>鶴</translation>
    </message>
    <message>
        <source>Cranes</source>
        <comment>layer</comment>
        <translation>鶴</translation>
    </message>
    <message>
        <source>Creases</source>
        <comment>layer</comment>
        <translation>摺痕</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>作者與授權</translation>
    </message>
    <message>
        <source>Critters</source>
        <comment>suits</comment>
        <translation>小動物</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁切</translation>
    </message>
    <message>
        <source>Crop the photo</source>
        <translation>裁切相片</translation>
    </message>
    <message>
        <source>Crumbles to glittering sand, which drifts away.</source>
        <translation>碎成閃亮的細沙，隨風飄散。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪下(&amp;T)</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Cut gems that catch the light.</source>
        <translation>切面閃閃發光的寶石。</translation>
    </message>
    <message>
        <source>Cut in two, riffled together, and dealt.</source>
        <translation>切成兩疊，交錯洗勻再發。</translation>
    </message>
    <message>
        <source>Cut into</source>
        <translation>切成</translation>
    </message>
    <message>
        <source>Cut line (red) and safe line (green)</source>
        <translation>裁切線（紅）與安全線（綠）</translation>
    </message>
    <message>
        <source>Cut the Line</source>
        <translation>切斷聯絡</translation>
    </message>
    <message>
        <source>Dail&amp;y deal…</source>
        <translation>每日一局(&amp;Y)…</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Daily deal  ·  {day}</source>
        <translation>每日一局  ·  {day}</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>調暗</translation>
    </message>
    <message>
        <source>Darts left and right, as a hare does.</source>
        <translation>像野兔一樣左竄右跳。</translation>
    </message>
    <message>
        <source>Dashed off with a wet brush that presses and lifts.</source>
        <translation>蘸飽墨，有提有按，一揮而就。</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>完成天數</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>局號</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>its place in a match</comment>
        <translation>局</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>moment of the game</comment>
        <translation>發牌</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>the cards, now</comment>
        <translation>發牌</translation>
    </message>
    <message>
        <source>Deal effects</source>
        <translation>發牌特效</translation>
    </message>
    <message>
        <source>Deal {deal} of {deals}</source>
        <translation>第 {deal} 局，共 {deals} 局</translation>
    </message>
    <message>
        <source>Deal {deal}, playing to {total}</source>
        <translation>第 {deal} 局，打到 {total} 為止</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>發牌聲</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>發牌中…</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Deco</source>
        <comment>designs</comment>
        <translation>裝飾藝術</translation>
    </message>
    <message>
        <source>Deco</source>
        <comment>numbers</comment>
        <translation>裝飾藝術</translation>
    </message>
    <message>
        <source>Deco</source>
        <comment>skins</comment>
        <translation>裝飾藝術</translation>
    </message>
    <message>
        <source>Deep baize with a fine nap, under a pool of lamplight.</source>
        <translation>絨毛細密的深綠桌布，映著一圈燈光。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Delete a layer</source>
        <translation>刪除圖層</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>永久刪除…</translation>
    </message>
    <message>
        <source>Delete it for good?</source>
        <translation>要永久刪除嗎？</translation>
    </message>
    <message>
        <source>Delete my data…</source>
        <translation>刪除我的資料…</translation>
    </message>
    <message>
        <source>Delete the key</source>
        <translation>刪除關鍵影格</translation>
    </message>
    <message>
        <source>Delete this profile?</source>
        <translation>要刪除這個玩家檔案嗎？</translation>
    </message>
    <message>
        <source>Delete your data?</source>
        <translation>要刪除你的資料嗎？</translation>
    </message>
    <message>
        <source>Deleted; it can be restored</source>
        <translation>已刪除，可以還原</translation>
    </message>
    <message>
        <source>Describe the skin</source>
        <translation>填寫造型資料</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>Design your own cards in the &amp;studio</source>
        <translation>到工作室設計自己的牌(&amp;S)</translation>
    </message>
    <message>
        <source>Design your own cards, play with them, and share them.</source>
        <translation>設計自己的牌，拿來玩，也分享給朋友。</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Details</source>
        <comment>layer</comment>
        <translation>細節</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Diamonds have now been led once, so the Sheep is free to play.</source>
        <translation>方塊已經出過一墩，現在可以出羊了。</translation>
    </message>
    <message>
        <source>Diamonds were led, and you have none, so you may play any card. Try your ♠A.</source>
        <translation>首張是方塊，你沒有方塊，所以出哪張都可以。試試 ♠A。</translation>
    </message>
    <message>
        <source>Diamonds were led, but the Sheep is not in this trick. Which diamond can you spare?</source>
        <translation>首張是方塊，但羊不在這墩裡。哪張方塊可以先出掉？</translation>
    </message>
    <message>
        <source>Didone</source>
        <comment>numbers</comment>
        <translation>迪多體</translation>
    </message>
    <message>
        <source>Differs by</source>
        <translation>變化依據</translation>
    </message>
    <message>
        <source>Dim</source>
        <translation>調暗</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>捨棄變更</translation>
    </message>
    <message>
        <source>Discard the draft?</source>
        <translation>要捨棄草稿嗎？</translation>
    </message>
    <message>
        <source>Dish</source>
        <comment>layer</comment>
        <translation>瓷盤</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <comment>effects</comment>
        <translation>化沙</translation>
    </message>
    <message>
        <source>Distance</source>
        <comment>layer</comment>
        <translation>遠景</translation>
    </message>
    <message>
        <source>Distribute across</source>
        <translation>水平均分</translation>
    </message>
    <message>
        <source>Distribute down</source>
        <translation>垂直均分</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>不要再問我</translation>
    </message>
    <message>
        <source>Do not take the Pig, ♠Q.</source>
        <translation>不要吃到豬（♠Q）。</translation>
    </message>
    <message>
        <source>Do not take the Transformer, ♣10, which would double your losses.</source>
        <translation>不要吃到變壓器（♣10），它會讓你的失分加倍。</translation>
    </message>
    <message>
        <source>Do take this off my hands.</source>
        <translation>這個就麻煩你了。</translation>
    </message>
    <message>
        <source>Doctor Hiss</source>
        <translation>蛇博士</translation>
    </message>
    <message>
        <source>Dodge the Pig</source>
        <translation>躲開豬</translation>
    </message>
    <message>
        <source>Dodge the Pig, catch the Sheep</source>
        <translation>躲開豬，抓住羊</translation>
    </message>
    <message>
        <source>Dodge the Transformer</source>
        <translation>躲開變壓器</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>avatars</comment>
        <translation>狗</translation>
    </message>
    <message>
        <source>Dolls and animals folded from printed paper.</source>
        <translation>用花紙摺成的人偶和動物。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>今天已完成</translation>
    </message>
    <message>
        <source>Done: {count} of {needed}</source>
        <translation>已達成 {count} / {needed}</translation>
    </message>
    <message>
        <source>Dot matrix</source>
        <comment>numbers</comment>
        <translation>點矩陣</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>圓點</translation>
    </message>
    <message>
        <source>Dots</source>
        <comment>layer</comment>
        <translation>圓點</translation>
    </message>
    <message>
        <source>Double helping</source>
        <translation>雪上加霜</translation>
    </message>
    <message>
        <source>Double or nothing, darling.</source>
        <translation>要玩就玩加倍的。</translation>
    </message>
    <message>
        <source>Double the Sheep</source>
        <translation>讓羊加倍</translation>
    </message>
    <message>
        <source>Double-click a card to see it large. At the live table, you can play the cards yourself.</source>
        <translation>在牌上按兩下可以放大看。在實戰牌桌上，你可以自己出牌。</translation>
    </message>
    <message>
        <source>Double-headed</source>
        <translation>雙頭</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>Drag a picture to move it in its frame, and scroll to zoom it.</source>
        <translation>拖曳圖片調整它在框裡的位置，捲動滾輪縮放。</translation>
    </message>
    <message>
        <source>Drag a shape's points. Double-click a point to round it, or the outline to add one.</source>
        <translation>拖曳形狀的節點。按兩下節點可變圓滑，按兩下輪廓可新增節點。</translation>
    </message>
    <message>
        <source>Drag one card onto another to swap their photos. When you are happy, press “Use in game”.</source>
        <translation>把一張牌拖到另一張上，就能對調相片。滿意了就按「用在遊戲裡」。</translation>
    </message>
    <message>
        <source>Drag the gold path to bend it. Double-click a track to add a key. Drop a picture or a sound to use it.</source>
        <translation>拖曳金色路徑可使它彎曲。按兩下軌道可加入關鍵影格。拖入圖片或聲音即可使用。</translation>
    </message>
    <message>
        <source>Drag the photo into place</source>
        <translation>拖曳相片來調整位置</translation>
    </message>
    <message>
        <source>Drag the photo to move it, and scroll to zoom.</source>
        <translation>拖曳相片可以移動，捲動滾輪可以縮放。</translation>
    </message>
    <message>
        <source>Drag to draw a line. Shift keeps it to round angles.</source>
        <translation>拖曳可畫直線。按住 Shift 可固定角度。</translation>
    </message>
    <message>
        <source>Drag to move, and use the handles to resize and turn. Shift or a drag round them selects several.</source>
        <translation>拖曳可移動，用控點可縮放和旋轉。按住 Shift 或拉出方框可選取多個。</translation>
    </message>
    <message>
        <source>Drag to move, scroll to zoom.</source>
        <translation>拖曳以移動，捲動以縮放。</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>avatars</comment>
        <translation>龍</translation>
    </message>
    <message>
        <source>Dragon King</source>
        <translation>龍王</translation>
    </message>
    <message>
        <source>Dragon dance</source>
        <comment>effects</comment>
        <translation>舞龍</translation>
    </message>
    <message>
        <source>Dragons</source>
        <comment>layer</comment>
        <translation>龍</translation>
    </message>
    <message>
        <source>Drapes</source>
        <comment>layer</comment>
        <translation>帷幕</translation>
    </message>
    <message>
        <source>Draw a whole pack of your own, layer by layer.</source>
        <translation>一層一層，畫出自己的一整副牌。</translation>
    </message>
    <message>
        <source>Draw on the card. Each stroke is a layer.</source>
        <translation>直接在牌上畫。每一筆都是一個圖層。</translation>
    </message>
    <message>
        <source>Draw with</source>
        <translation>繪圖設定</translation>
    </message>
    <message>
        <source>Draw {name}</source>
        <translation>繪製 {name}</translation>
    </message>
    <message>
        <source>Drawing pad</source>
        <translation>繪圖板</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>畫在</translation>
    </message>
    <message>
        <source>Drawn back, and let fly.</source>
        <translation>往後一拉，放手射出。</translation>
    </message>
    <message>
        <source>Drawn together, and swept to the winner.</source>
        <translation>聚在一起，掃向吃墩的人。</translation>
    </message>
    <message>
        <source>Drawn, and sharp at any size</source>
        <translation>向量圖，任何大小都清晰</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>繪製…</translation>
    </message>
    <message>
        <source>Drives out the Pig</source>
        <translation>一路拱豬</translation>
    </message>
    <message>
        <source>Drop or paste a picture here. The ready-made backgrounds are under Mix.</source>
        <translation>把圖片拖到或貼到這裡。現成的背景在「搭配」裡。</translation>
    </message>
    <message>
        <source>Drop the Pig under ♠K or ♠A, or on a suit that you cannot follow.</source>
        <translation>趁別人出 ♠K、♠A，或是你缺門的時候，把豬送出去。</translation>
    </message>
    <message>
        <source>Drop twelve photos here for the courts, or one on any card. A file named KS.png goes to ♠K.</source>
        <translation>把十二張相片拖到這裡填滿人頭牌，或把一張拖到任一張牌上。名為 KS.png 的檔案會放到 ♠K。</translation>
    </message>
    <message>
        <source>Dropped in a puddle.</source>
        <translation>掉進水窪裡。</translation>
    </message>
    <message>
        <source>Drums, please! Red is my colour.</source>
        <translation>鑼鼓敲起來！我最愛紅色。</translation>
    </message>
    <message>
        <source>Ducks every trick</source>
        <translation>能躲就躲</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>再製</translation>
    </message>
    <message>
        <source>Duplicate a layer</source>
        <translation>複製圖層</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>時間長度</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>塵土</translation>
    </message>
    <message>
        <source>Dust</source>
        <comment>effects</comment>
        <translation>揚塵</translation>
    </message>
    <message>
        <source>Each alone</source>
        <translation>各打各的</translation>
    </message>
    <message>
        <source>Each card floats off under a balloon.</source>
        <translation>每張牌都吊著氣球飄走。</translation>
    </message>
    <message>
        <source>Each figure cut out of a solid disc, like a pool ball.</source>
        <translation>實心圓上鏤空的數字，像撞球。</translation>
    </message>
    <message>
        <source>Each is reviewed once, and the review is kept.</source>
        <translation>每一局只覆盤一次，結果會保存下來。</translation>
    </message>
    <message>
        <source>Each page is a card with 3.175 mm of bleed all round, and each face is followed by its back.</source>
        <translation>每頁一張牌，四周有 3.175 mm 出血；每張牌的下一頁是它的牌背。</translation>
    </message>
    <message>
        <source>Each plays alone, one deal at a time. After All Hearts, the Pig and the Sheep change colours.</source>
        <translation>各打各的，一局定勝負。有人收全紅就豬羊變色。</translation>
    </message>
    <message>
        <source>Each profile keeps its own coins, cards, seats, rules and history.</source>
        <translation>每個玩家檔案都有自己的金幣、紙牌、座位、規則和紀錄。</translation>
    </message>
    <message>
        <source>Each seat in turn</source>
        <translation>各家輪流</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>舊版本</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>舊版本…</translation>
    </message>
    <message>
        <source>Earn {coins} more coins to unlock it.</source>
        <translation>再賺 {coins} 金幣就能解鎖。</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>已達成</translation>
    </message>
    <message>
        <source>Earns {coins} coins</source>
        <translation>可得 {coins} 金幣</translation>
    </message>
    <message>
        <source>Ease in and out</source>
        <translation>緩入緩出</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>緩動</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東家</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Easy opponents</source>
        <translation>對手較弱</translation>
    </message>
    <message>
        <source>Echo</source>
        <comment>effects</comment>
        <translation>殘影</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>編輯副本</translation>
    </message>
    <message>
        <source>Edit elsewhere</source>
        <translation>外部編輯</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>編輯節點</translation>
    </message>
    <message>
        <source>Edit {file} in any program. Each save shows here.</source>
        <translation>用任何程式編輯 {file}，每次存檔都會顯示在這裡。</translation>
    </message>
    <message>
        <source>Effect name</source>
        <translation>特效名稱</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>Eight lives to go.</source>
        <translation>還剩八條命。</translation>
    </message>
    <message>
        <source>Eight short lessons</source>
        <translation>八堂簡短的課</translation>
    </message>
    <message>
        <source>Eight-bit heroes in dithered levels, on a dark screen.</source>
        <translation>深色螢幕上，八位元英雄闖蕩點陣關卡。</translation>
    </message>
    <message>
        <source>Eight-bit sprites with a glint.</source>
        <translation>帶一點反光的八位元小圖。</translation>
    </message>
    <message>
        <source>Embossed</source>
        <comment>suits</comment>
        <translation>浮雕</translation>
    </message>
    <message>
        <source>Emerald disc</source>
        <comment>layer</comment>
        <translation>翠玉璧</translation>
    </message>
    <message>
        <source>End over end, like a tossed coin.</source>
        <translation>像拋硬幣一樣翻個不停。</translation>
    </message>
    <message>
        <source>Engraved</source>
        <comment>suits</comment>
        <translation>雕版</translation>
    </message>
    <message>
        <source>Enter an invitation or address…</source>
        <translation>輸入邀請或位址…</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Evenly spaced</source>
        <translation>平均分布</translation>
    </message>
    <message>
        <source>Every Last Heart</source>
        <translation>一網打盡</translation>
    </message>
    <message>
        <source>Every card other than the hearts, the Pig, the Sheep and the Transformer is worth nothing.</source>
        <translation>除了紅心、豬、羊和變壓器，其他的牌都不算分。</translation>
    </message>
    <message>
        <source>Every card that you may play beats {others}.</source>
        <translation>你能出的牌都比 {others} 大。</translation>
    </message>
    <message>
        <source>Every heart: ×2</source>
        <translation>每張紅心：×2</translation>
    </message>
    <message>
        <source>Every part is open here. Editing one edits your own copy.</source>
        <translation>這裡的配件全部開放。編輯時改的是你自己的副本。</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>座位都坐滿了。</translation>
    </message>
    <message>
        <source>Everyone gets the same cards and the same opponents today. Can you do better than Expert?</source>
        <translation>今天每個人的牌和對手都一樣。你能打得比專家好嗎？</translation>
    </message>
    <message>
        <source>Everyone plays one card to a trick</source>
        <translation>每人出一張，就是一墩</translation>
    </message>
    <message>
        <source>Everyone still to play must follow {suit}.</source>
        <translation>後面的人一定都有{suit}可跟。</translation>
    </message>
    <message>
        <source>Everything is unlocked.</source>
        <translation>全部都解鎖了。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>專家</translation>
    </message>
    <message>
        <source>Expert did {points} better with the same cards.</source>
        <translation>同樣的牌，專家比你多 {points} 分。</translation>
    </message>
    <message>
        <source>Expert is playing your cards…</source>
        <translation>專家正在打你的牌…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Export as a record…</source>
        <translation>匯出成牌譜…</translation>
    </message>
    <message>
        <source>Export the deal</source>
        <translation>匯出牌局</translation>
    </message>
    <message>
        <source>Export the profile</source>
        <translation>匯出玩家檔案</translation>
    </message>
    <message>
        <source>Export {name}</source>
        <translation>匯出「{name}」</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>已匯出</translation>
    </message>
    <message>
        <source>Exported {file}</source>
        <translation>已匯出 {file}</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在匯出</translation>
    </message>
    <message>
        <source>Exporting the profile</source>
        <translation>正在匯出玩家檔案</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Expose</source>
        <translation>亮牌</translation>
    </message>
    <message>
        <source>Expose a card to double it</source>
        <translation>亮牌讓分數加倍</translation>
    </message>
    <message>
        <source>Expose a card to double it. The match runs until someone sinks to −1000.</source>
        <translation>亮出的牌分數加倍。打到有人跌到 −1000 為止。</translation>
    </message>
    <message>
        <source>Expose a card when you can decide who takes it. It must sit out the first trick of its suit.</source>
        <translation>能決定牌落到誰手上時再亮牌。亮出的牌不能在該花色的第一墩打出。</translation>
    </message>
    <message>
        <source>Expose none</source>
        <translation>不亮</translation>
    </message>
    <message>
        <source>Expose the Pig: it will cost its taker {number}, and you may pass it on.</source>
        <translation>亮豬：吃到的人要扣 {number} 分，而你可能把它送出去。</translation>
    </message>
    <message>
        <source>Expose the Sheep, and take it yourself.</source>
        <translation>亮出羊，再自己吃下來。</translation>
    </message>
    <message>
        <source>Expose the Sheep: you hold every diamond that beats it.</source>
        <translation>亮羊：比羊大的方塊都在你手上。</translation>
    </message>
    <message>
        <source>Expose the Sheep: you hold {number} in the suit, and only {others} can beat it.</source>
        <translation>亮羊：這門你有 {number} 張，只有 {others} 能吃它。</translation>
    </message>
    <message>
        <source>Expose the Transformer: it makes a score four times as big, and {others} can beat it.</source>
        <translation>亮變壓器：它讓分數變成四倍，而 {others} 都能吃它。</translation>
    </message>
    <message>
        <source>Expose {prize}: with {number} {suit}, you can wait for a safe moment to lose it.</source>
        <translation>亮{prize}：你有 {number} 張{suit}，可以等安全的時機再送出去。</translation>
    </message>
    <message>
        <source>Expose ♥A: every heart counts double, and the others hold {number} of them.</source>
        <translation>亮 ♥A：每張紅心都加倍，其中 {number} 張在別家手上。</translation>
    </message>
    <message>
        <source>Expose ♥A: every heart counts double, and you can duck with {others}.</source>
        <translation>亮 ♥A：每張紅心都加倍，而你能用 {others} 躲牌。</translation>
    </message>
    <message>
        <source>Expose ♥A: it doubles All Hearts, and you hold {number} of the top five hearts.</source>
        <translation>亮 ♥A：收全紅會加倍，最大的五張紅心你有 {number} 張。</translation>
    </message>
    <message>
        <source>Exposed: must wait</source>
        <translation>亮過：不能出</translation>
    </message>
    <message>
        <source>Exposes everything</source>
        <translation>有牌必亮</translation>
    </message>
    <message>
        <source>Exposing</source>
        <translation>亮牌</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>滴管</translation>
    </message>
    <message>
        <source>Face value, but the 4 is −10</source>
        <translation>照牌面數字扣分，但 4 是 −10</translation>
    </message>
    <message>
        <source>Faceted</source>
        <comment>suits</comment>
        <translation>寶石</translation>
    </message>
    <message>
        <source>Family photos</source>
        <translation>全家福</translation>
    </message>
    <message>
        <source>Fan open</source>
        <comment>effects</comment>
        <translation>開扇</translation>
    </message>
    <message>
        <source>Fans</source>
        <comment>layer</comment>
        <translation>扇紋</translation>
    </message>
    <message>
        <source>Farmyard</source>
        <comment>designs</comment>
        <translation>農場</translation>
    </message>
    <message>
        <source>Farmyard</source>
        <comment>skins</comment>
        <translation>農場</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Fat stems, hairlines and round drops, in the fashion of 1820.</source>
        <translation>粗豎、髮絲細線和圓點收筆，是 1820 年的時尚。</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>我的最愛</translation>
    </message>
    <message>
        <source>Feather</source>
        <comment>effects</comment>
        <translation>羽毛</translation>
    </message>
    <message>
        <source>Feathers</source>
        <comment>effects</comment>
        <translation>羽絨紛飛</translation>
    </message>
    <message>
        <source>Feeling lucky? I always am.</source>
        <translation>手氣好嗎？我一向很好。</translation>
    </message>
    <message>
        <source>Festoon</source>
        <comment>layer</comment>
        <translation>綵飾</translation>
    </message>
    <message>
        <source>Fibres</source>
        <comment>layer</comment>
        <translation>紙纖維</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>絞盡腦汁</translation>
    </message>
    <message>
        <source>Figures of silk and wire, lit from within on a festival night.</source>
        <translation>綢布和鐵絲紮成的花燈，在節慶的夜裡透出光來。</translation>
    </message>
    <message>
        <source>Filigree</source>
        <comment>layer</comment>
        <translation>花絲</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填色</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>cover the table</comment>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>填滿視窗</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>圈選填色</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>最終排名</translation>
    </message>
    <message>
        <source>Finding your feet</source>
        <translation>漸入佳境</translation>
    </message>
    <message>
        <source>Finish 10 deals.</source>
        <translation>打完 10 局。</translation>
    </message>
    <message>
        <source>Finish 100 deals.</source>
        <translation>打完 100 局。</translation>
    </message>
    <message>
        <source>Finish 25 deals.</source>
        <translation>打完 25 局。</translation>
    </message>
    <message>
        <source>Finish 5 deals.</source>
        <translation>打完 5 局。</translation>
    </message>
    <message>
        <source>Finish a deal each day, win or lose, to build a streak.</source>
        <translation>每天打完一局，不論輸贏，就能累積連續天數。</translation>
    </message>
    <message>
        <source>Finish a deal, and your form will show here.</source>
        <translation>打完一局，這裡就會顯示你的近況。</translation>
    </message>
    <message>
        <source>Finish a deal.</source>
        <translation>打完一局。</translation>
    </message>
    <message>
        <source>Finish in the top two</source>
        <translation>總分進前兩名</translation>
    </message>
    <message>
        <source>Finish this one first</source>
        <translation>先打完這場</translation>
    </message>
    <message>
        <source>Fire licks up around the card.</source>
        <translation>火舌從牌的四周竄起。</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <comment>effects</comment>
        <translation>鞭炮</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <comment>effects</comment>
        <translation>螢火蟲</translation>
    </message>
    <message>
        <source>Fireflies wake and wander off.</source>
        <translation>螢火蟲醒來，四處飛散。</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <comment>effects</comment>
        <translation>煙火</translation>
    </message>
    <message>
        <source>First lead</source>
        <translation>誰先出</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>第一名</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>完整顯示</translation>
    </message>
    <message>
        <source>Fit in the window</source>
        <translation>完整顯示</translation>
    </message>
    <message>
        <source>Fit the card</source>
        <translation>顯示整張牌</translation>
    </message>
    <message>
        <source>Flames</source>
        <comment>effects</comment>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Flaps</source>
        <comment>layer</comment>
        <translation>翻角</translation>
    </message>
    <message>
        <source>Flared capitals with a fine line cut down each stroke.</source>
        <translation>末端外展的大寫字，每一筆中間刻著細線。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻轉</translation>
    </message>
    <message>
        <source>Flip</source>
        <comment>effects</comment>
        <translation>翻轉</translation>
    </message>
    <message>
        <source>Flip a copy to the other side</source>
        <translation>將複本翻到另一側</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>水平翻轉</translation>
    </message>
    <message>
        <source>Flip the picture in its frame</source>
        <translation>在框內翻轉圖片</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>垂直翻轉</translation>
    </message>
    <message>
        <source>Flower tiles</source>
        <comment>layer</comment>
        <translation>花磚</translation>
    </message>
    <message>
        <source>Flung flat, whirling like a discus.</source>
        <translation>平平甩出，像鐵餅一樣打轉。</translation>
    </message>
    <message>
        <source>Flushes out the Sheep</source>
        <translation>專出方塊逼羊</translation>
    </message>
    <message>
        <source>Fly outwards</source>
        <translation>向外飛散</translation>
    </message>
    <message>
        <source>Foil</source>
        <comment>effects</comment>
        <translation>雷射閃卡</translation>
    </message>
    <message>
        <source>Fold</source>
        <comment>effects</comment>
        <translation>對摺</translation>
    </message>
    <message>
        <source>Folded</source>
        <comment>suits</comment>
        <translation>摺紙</translation>
    </message>
    <message>
        <source>Folded in four, like a note passed in class.</source>
        <translation>對摺再對摺，像上課傳的紙條。</translation>
    </message>
    <message>
        <source>Folded into a dart, and flown.</source>
        <translation>摺成紙飛機射出去。</translation>
    </message>
    <message>
        <source>Follow suit if you can. The highest card of the suit led takes the trick.</source>
        <translation>有同花色就要跟。首張花色中最大的牌吃下這墩。</translation>
    </message>
    <message>
        <source>Follow suit: {suit} were led.</source>
        <translation>這墩出的是{suit}，必須跟同花色。</translation>
    </message>
    <message>
        <source>Following suit</source>
        <translation>跟花色</translation>
    </message>
    <message>
        <source>Following too high or too low</source>
        <translation>跟牌太大或太小</translation>
    </message>
    <message>
        <source>Follows suit</source>
        <translation>跟同花色</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字型</translation>
    </message>
    <message>
        <source>For a card printer: 825 × 1125 pictures with a bleed, in a zip</source>
        <translation>給印刷廠：825 × 1125 含出血的圖片，打包成 zip</translation>
    </message>
    <message>
        <source>For all three players</source>
        <translation>三家都用這個等級</translation>
    </message>
    <message>
        <source>For the cards that this seat holds and plays.</source>
        <translation>用於這個座位手上和打出的牌。</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>受力</translation>
    </message>
    <message>
        <source>Form: each deal's score, and the average of the last {count}</source>
        <translation>近況：每局得分，以及最近 {count} 局的平均</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>隊形</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Four cards at a time, tossed in neat bundles.</source>
        <translation>一次四張，整整齊齊地拋出。</translation>
    </message>
    <message>
        <source>Four colour</source>
        <comment>suits</comment>
        <translation>四色</translation>
    </message>
    <message>
        <source>Four colours, one for each suit</source>
        <translation>四種花色各用一個顏色</translation>
    </message>
    <message>
        <source>Four players get 13 cards each. You score the cards that you take, and the highest score wins.</source>
        <translation>四個人各拿 13 張牌。吃到什麼牌就算什麼分，分數最高的人獲勝。</translation>
    </message>
    <message>
        <source>Fourth place</source>
        <translation>第四名</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>邊框</translation>
    </message>
    <message>
        <source>Frame</source>
        <comment>layer</comment>
        <translation>邊框</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>相框</translation>
    </message>
    <message>
        <source>Free parts stand in for now.</source>
        <translation>暫時以免費配件代替。</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Friends on your network join from the game, or from a phone with nothing installed.</source>
        <translation>同一個網路上的朋友可以從遊戲加入，也可以用手機加入，不必安裝任何東西。</translation>
    </message>
    <message>
        <source>From a picture…</source>
        <translation>使用圖片…</translation>
    </message>
    <message>
        <source>Frost</source>
        <comment>effects</comment>
        <translation>結霜</translation>
    </message>
    <message>
        <source>Gallop</source>
        <translation>千里馬</translation>
    </message>
    <message>
        <source>Garland</source>
        <comment>layer</comment>
        <translation>花綵</translation>
    </message>
    <message>
        <source>Get rid of ♣5 while you still have a spade to lose; later, North would use it to put you on lead for good.</source>
        <translation>趁還有黑桃可以脫手，先出掉 ♣5；否則北家會用它讓你上手，再也脫不了身。</translation>
    </message>
    <message>
        <source>Gilt edge</source>
        <comment>layer</comment>
        <translation>金邊</translation>
    </message>
    <message>
        <source>Gingham</source>
        <comment>layer</comment>
        <translation>格子布</translation>
    </message>
    <message>
        <source>Give North the spade, and North must lead diamonds into your ♦A and ♦7.</source>
        <translation>把黑桃送給北家，北家只好出方塊，撞上你的 ♦A 和 ♦7。</translation>
    </message>
    <message>
        <source>Give West the Pig</source>
        <translation>把豬給西家</translation>
    </message>
    <message>
        <source>Give a name to take a seat.</source>
        <translation>請先輸入名字再入座。</translation>
    </message>
    <message>
        <source>Glazed flower tiles with raised outlines, and courts crowned with fruit.</source>
        <translation>輪廓浮凸的彩釉花磚，人像頭戴水果冠。</translation>
    </message>
    <message>
        <source>Glide</source>
        <comment>effects</comment>
        <translation>滑行</translation>
    </message>
    <message>
        <source>Glow</source>
        <comment>effects</comment>
        <translation>光暈</translation>
    </message>
    <message>
        <source>Glowing tubes of bent glass.</source>
        <translation>彎成形狀的發光玻璃管。</translation>
    </message>
    <message>
        <source>Go back</source>
        <comment>to a room</comment>
        <translation>回到房間</translation>
    </message>
    <message>
        <source>Go on with a saved skin, one that a friend sent, or a deck from another game.</source>
        <translation>接著編輯存過的造型、朋友傳來的造型，或別的遊戲的牌組。</translation>
    </message>
    <message>
        <source>Go on with the deal</source>
        <translation>繼續這一局</translation>
    </message>
    <message>
        <source>Go on with your game</source>
        <translation>繼續你的牌局</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Goal met!</source>
        <translation>達成目標！</translation>
    </message>
    <message>
        <source>Goal: {goal}</source>
        <translation>目標：{goal}</translation>
    </message>
    <message>
        <source>Goat</source>
        <comment>avatars</comment>
        <translation>山羊</translation>
    </message>
    <message>
        <source>Goes for All Hearts</source>
        <translation>一心收全紅</translation>
    </message>
    <message>
        <source>Gold fans on black, and the slim figures of a jazz-age poster.</source>
        <translation>黑底金扇，加上爵士年代海報裡的修長人物。</translation>
    </message>
    <message>
        <source>Gold traces and robots on a printed circuit board.</source>
        <translation>印刷電路板上的金色線路和機器人。</translation>
    </message>
    <message>
        <source>Golden fleece</source>
        <translation>金羊毛</translation>
    </message>
    <message>
        <source>Gone in a wink, and there in another.</source>
        <translation>一眨眼不見，再一眨眼就到了。</translation>
    </message>
    <message>
        <source>Gong Zhu profiles (*{suffix});;All files (*)</source>
        <translation>拱豬玩家檔案 (*{suffix});;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Gong Zhu skin studio</source>
        <translation>拱豬造型工作室</translation>
    </message>
    <message>
        <source>Gong Zhu skins ({patterns});;All files (*)</source>
        <translation>拱豬造型 ({patterns});;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Gong Zhu 拱豬</source>
        <translation>拱豬</translation>
    </message>
    <message>
        <source>Gong Zhu 拱豬 daily {date}</source>
        <translation>拱豬每日一局 {date}</translation>
    </message>
    <message>
        <source>Gong Zhu 拱豬 — {name}</source>
        <translation>拱豬 — {name}</translation>
    </message>
    <message>
        <source>Gong Zhu 拱豬, also called Hua Pai 華牌. Version {version}.

Free software under the MIT licence. It uses Qt through PySide6, under the LGPL.</source>
        <translation>拱豬，又稱華牌。版本 {version}。

本程式是採用 MIT 授權的自由軟體，並依 LGPL 透過 PySide6 使用 Qt。</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>這場真精彩！</translation>
    </message>
    <message>
        <source>Got it! Who’s a good dog?</source>
        <translation>抓到了！我乖不乖？</translation>
    </message>
    <message>
        <source>Grabs every trick</source>
        <translation>見墩就搶</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>漸層</translation>
    </message>
    <message>
        <source>Grain</source>
        <comment>layer</comment>
        <translation>紋理</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>大滿貫</translation>
    </message>
    <message>
        <source>Grand Slam turns the Pig</source>
        <translation>大滿貫，豬變正分</translation>
    </message>
    <message>
        <source>Grand Slam: {points}</source>
        <translation>大滿貫：{points}</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <comment>flourishes</comment>
        <translation>大滿貫</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Great lantern</source>
        <comment>layer</comment>
        <translation>主燈</translation>
    </message>
    <message>
        <source>Green border</source>
        <comment>layer</comment>
        <translation>綠色邊飾</translation>
    </message>
    <message>
        <source>Green felt</source>
        <comment>backgrounds</comment>
        <translation>綠絨布</translation>
    </message>
    <message>
        <source>Green wall</source>
        <comment>layer</comment>
        <translation>綠牆</translation>
    </message>
    <message>
        <source>Green-black marble with pale veins and a thread of gold.</source>
        <translation>墨綠大理石，帶著淺色紋理和一絲金線。</translation>
    </message>
    <message>
        <source>Grid</source>
        <comment>layer</comment>
        <translation>格線</translation>
    </message>
    <message>
        <source>Grotesque</source>
        <comment>numbers</comment>
        <translation>黑體</translation>
    </message>
    <message>
        <source>Ground plane</source>
        <comment>layer</comment>
        <translation>接地層</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>組成群組</translation>
    </message>
    <message>
        <source>Guard Both Doors</source>
        <translation>兩頭把關</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>參考線</translation>
    </message>
    <message>
        <source>Gust</source>
        <comment>effects</comment>
        <translation>陣風</translation>
    </message>
    <message>
        <source>Hakka floral</source>
        <comment>designs</comment>
        <translation>客家花布</translation>
    </message>
    <message>
        <source>Hakka floral</source>
        <comment>skins</comment>
        <translation>客家花布</translation>
    </message>
    <message>
        <source>Hanzi</source>
        <comment>numbers</comment>
        <translation>國字</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Hard to read. {fault}</source>
        <translation>不易辨識。{fault}</translation>
    </message>
    <message>
        <source>Has no clubs</source>
        <translation>沒有梅花</translation>
    </message>
    <message>
        <source>Has taken no scoring cards.</source>
        <translation>還沒吃到分牌。</translation>
    </message>
    <message>
        <source>Has taken {cards}.</source>
        <translation>已吃到{cards}。</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <translation>連中三元</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>愛心</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <comment>effects</comment>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Hearts 2 to 10</source>
        <translation>紅心 2 到 10</translation>
    </message>
    <message>
        <source>Hearts cost points</source>
        <translation>紅心會扣分</translation>
    </message>
    <message>
        <source>Heavy pieces parted by bridges, as on a tea chest.</source>
        <translation>粗重的筆畫間留著斷口，像茶葉箱上的字。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Hello, everyone!</source>
        <translation>大家好！</translation>
    </message>
    <message>
        <source>Help costs coins</source>
        <translation>使用輔助會少拿金幣</translation>
    </message>
    <message>
        <source>Here is the same trick, but this time you have taken the Pig, for −100. Do you want it now?</source>
        <translation>同樣的一墩，但這次你吃到的是豬，−100。現在你還要嗎？</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六邊形</translation>
    </message>
    <message>
        <source>Hey! I was herding that!</source>
        <translation>喂！那是我在趕的羊！</translation>
    </message>
    <message>
        <source>High hearts cost most: ♥A is −50, ♥K −40, ♥Q −30 and ♥J −20. No other costs more than 10.</source>
        <translation>大紅心扣得最多：♥A −50、♥K −40、♥Q −30、♥J −20。其餘每張最多扣 10 分。</translation>
    </message>
    <message>
        <source>High resolution</source>
        <translation>高解析度</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Hills</source>
        <comment>layer</comment>
        <translation>山巒</translation>
    </message>
    <message>
        <source>History</source>
        <translation>紀錄</translation>
    </message>
    <message>
        <source>Holder of ♠2, then whoever took the Pig</source>
        <translation>拿到 ♠2 的人，之後是上一局吃到豬的人</translation>
    </message>
    <message>
        <source>Holder of ♠7</source>
        <translation>拿到 ♠7 的人</translation>
    </message>
    <message>
        <source>Holds {cards}.</source>
        <translation>手上有{cards}。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Honey disc</source>
        <comment>layer</comment>
        <translation>黃玉璧</translation>
    </message>
    <message>
        <source>Hoofprints</source>
        <translation>蹄印</translation>
    </message>
    <message>
        <source>Hoofprints</source>
        <comment>effects</comment>
        <translation>蹄印</translation>
    </message>
    <message>
        <source>Hop on, little one.</source>
        <translation>上來吧，小傢伙。</translation>
    </message>
    <message>
        <source>Horse</source>
        <comment>avatars</comment>
        <translation>馬</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>of a room</comment>
        <translation>房主</translation>
    </message>
    <message>
        <source>Host on this computer</source>
        <translation>用這台電腦當主機</translation>
    </message>
    <message>
        <source>Host the boards on this computer until you quit the game. Only those who have your invitation can join or see them.</source>
        <translation>在這台電腦上架設排行榜，直到你結束遊戲。只有拿到你邀請的人才能加入或查看。</translation>
    </message>
    <message>
        <source>Hosts on your network</source>
        <translation>同一網路上的主機</translation>
    </message>
    <message>
        <source>Hounds the Pig</source>
        <translation>把豬逼到絕路</translation>
    </message>
    <message>
        <source>Hover</source>
        <translation>懸停</translation>
    </message>
    <message>
        <source>Hover effects</source>
        <translation>懸停特效</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>How the picture covers the table</source>
        <translation>圖片鋪在牌桌上的方式</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Hunts the Sheep</source>
        <translation>專門追羊</translation>
    </message>
    <message>
        <source>Hunts the Transformer</source>
        <translation>專搶變壓器</translation>
    </message>
    <message>
        <source>I always find a way out.</source>
        <translation>我總找得到洞鑽。</translation>
    </message>
    <message>
        <source>I know the game</source>
        <translation>我已經會玩了</translation>
    </message>
    <message>
        <source>I only shut my eyes for a moment…</source>
        <translation>我才瞇了一下……</translation>
    </message>
    <message>
        <source>I stole Heaven’s peaches, you know.</source>
        <translation>蟠桃都是俺老孫偷的。</translation>
    </message>
    <message>
        <source>II to X, in capitals as if cut in stone.</source>
        <translation>II 到 X，像刻在石頭上的大寫字母。</translation>
    </message>
    <message>
        <source>Ice ferns creep from the edges.</source>
        <translation>冰花從邊緣蔓延開來。</translation>
    </message>
    <message>
        <source>If East ducks ♣Q, the Transformer falls and your clubs run; if East wins it, ♣A still lies in wait for the Transformer.</source>
        <translation>東家若讓過 ♣Q，變壓器就掉下來，你的梅花全大；若吃下，♣A 仍等著抓變壓器。</translation>
    </message>
    <message>
        <source>If one player is collecting every heart, take one yourself to stop them.</source>
        <translation>如果有人想收全紅，自己吃一張紅心就能擋下他。</translation>
    </message>
    <message>
        <source>If the host has updated the game, paste their invitation under Server…. You keep your place.</source>
        <translation>如果主機已更新遊戲，請在「伺服器…」貼上對方的邀請。你的名次會保留。</translation>
    </message>
    <message>
        <source>If you had to lead {card} later, all three could discard on it.</source>
        <translation>要是以後得領出 {card}，三家都能墊牌給你。</translation>
    </message>
    <message>
        <source>If you kept {card}, it could catch {prize} later.</source>
        <translation>留著 {card}，以後可能吃到{prize}。</translation>
    </message>
    <message>
        <source>If {name} is someone else's, edit a copy, so that theirs is kept.</source>
        <translation>如果 {name} 是別人的作品，請編輯副本，以保留原作。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Import a &amp;folder of cards…</source>
        <translation>匯入牌圖資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Import a f&amp;older of cards…</source>
        <translation>匯入牌圖資料夾(&amp;O)…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>匯入檔案…</translation>
    </message>
    <message>
        <source>Import a folder of cards</source>
        <translation>匯入牌圖資料夾</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>匯入資料夾…</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <translation>匯入玩家檔案</translation>
    </message>
    <message>
        <source>Import a skin or a deck</source>
        <translation>匯入造型或牌組</translation>
    </message>
    <message>
        <source>Imported pictures keep their own colours</source>
        <translation>匯入的圖片保留原本的顏色</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在匯入</translation>
    </message>
    <message>
        <source>Importing the profile</source>
        <translation>正在匯入玩家檔案</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>匯入…</translation>
    </message>
    <message>
        <source>In first, out first!</source>
        <translation>先下手，先開溜！</translation>
    </message>
    <message>
        <source>In group {number}</source>
        <translation>屬於群組 {number}</translation>
    </message>
    <message>
        <source>In plain sight</source>
        <translation>光明正大</translation>
    </message>
    <message>
        <source>In ranked play a server deals the cards and keeps the score, so its leaderboard can be trusted. Paste a friend's invitation or a server's address, or host your own for a family or a club.</source>
        <translation>排位賽由伺服器發牌和記分，所以排行榜值得信賴。貼上朋友的邀請或伺服器位址，或自己當主機，和家人、牌友一起玩。</translation>
    </message>
    <message>
        <source>In the game, paste this</source>
        <translation>用電腦的朋友，貼上邀請</translation>
    </message>
    <message>
        <source>In this skin</source>
        <translation>這個造型用到的</translation>
    </message>
    <message>
        <source>Include sign-ins: whoever has the file can play as you online</source>
        <translation>包含登入資料：拿到檔案的人都能以你的身分上線遊玩</translation>
    </message>
    <message>
        <source>Index bar</source>
        <comment>layer</comment>
        <translation>角標色條</translation>
    </message>
    <message>
        <source>Index chip</source>
        <comment>layer</comment>
        <translation>角標晶片</translation>
    </message>
    <message>
        <source>Index lantern</source>
        <comment>layer</comment>
        <translation>角標燈籠</translation>
    </message>
    <message>
        <source>Index rule</source>
        <comment>layer</comment>
        <translation>角標框線</translation>
    </message>
    <message>
        <source>Index sign</source>
        <comment>layer</comment>
        <translation>角標招牌</translation>
    </message>
    <message>
        <source>Index tiles</source>
        <comment>layer</comment>
        <translation>角標磁磚</translation>
    </message>
    <message>
        <source>Indigo cloth</source>
        <comment>backgrounds</comment>
        <translation>藍染布</translation>
    </message>
    <message>
        <source>Indigo cloth</source>
        <comment>layer</comment>
        <translation>藍染布</translation>
    </message>
    <message>
        <source>Ink for ♠ ♣</source>
        <translation>♠ ♣ 的墨色</translation>
    </message>
    <message>
        <source>Ink for ♥ ♦</source>
        <translation>♥ ♦ 的墨色</translation>
    </message>
    <message>
        <source>Ink splash</source>
        <comment>effects</comment>
        <translation>潑墨</translation>
    </message>
    <message>
        <source>Ink wash</source>
        <comment>designs</comment>
        <translation>水墨</translation>
    </message>
    <message>
        <source>Ink wash</source>
        <comment>skins</comment>
        <translation>水墨</translation>
    </message>
    <message>
        <source>Inks for four-colour suits</source>
        <translation>四色花色的墨色</translation>
    </message>
    <message>
        <source>Inline</source>
        <comment>numbers</comment>
        <translation>內嵌線</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安裝</translation>
    </message>
    <message>
        <source>Installed {names}.</source>
        <translation>已安裝{names}。</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>正在安裝</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬間</translation>
    </message>
    <message>
        <source>Into the cart with you.</source>
        <translation>給我上車吧。</translation>
    </message>
    <message>
        <source>Invitation or room code</source>
        <translation>邀請或房間代碼</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>邀請朋友</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>這是資料夾，不是檔案</translation>
    </message>
    <message>
        <source>Is this your own skin?</source>
        <translation>這是你自己的造型嗎？</translation>
    </message>
    <message>
        <source>It beats its wings and flutters over.</source>
        <translation>拍著翅膀，翩翩飛過去。</translation>
    </message>
    <message>
        <source>It bores through the air in a twist of light.</source>
        <translation>捲著一道光，破空鑽過去。</translation>
    </message>
    <message>
        <source>It breaks into pixels, which cross one by one.</source>
        <translation>碎成像素，一格一格飛過去。</translation>
    </message>
    <message>
        <source>It came with no licence text.</source>
        <translation>沒有附上授權條款。</translation>
    </message>
    <message>
        <source>It charges up, and strikes.</source>
        <translation>蓄滿電，猛然劈下。</translation>
    </message>
    <message>
        <source>It circles a little planet before it lands.</source>
        <translation>先繞小行星一圈再降落。</translation>
    </message>
    <message>
        <source>It crackles with static.</source>
        <translation>靜電劈啪作響。</translation>
    </message>
    <message>
        <source>It draws a dancer's silk through the air.</source>
        <translation>拖著舞者的彩帶劃過空中。</translation>
    </message>
    <message>
        <source>It drifts in small circles, and stars wink along its edges.</source>
        <translation>牌繞著小圈飄動，星星沿著牌邊眨眼。</translation>
    </message>
    <message>
        <source>It floats on a wisp of cloud.</source>
        <translation>浮在一縷雲上。</translation>
    </message>
    <message>
        <source>It floats over in a soap bubble, which pops.</source>
        <translation>乘著肥皂泡飄過去，啵一聲破掉。</translation>
    </message>
    <message>
        <source>It is another player's turn.</source>
        <translation>現在輪到別人出牌。</translation>
    </message>
    <message>
        <source>It is locked. Unlock it first.</source>
        <translation>圖層已鎖定，請先解除鎖定。</translation>
    </message>
    <message>
        <source>It is mine</source>
        <translation>是我的</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>還沒輪到你。</translation>
    </message>
    <message>
        <source>It is set in {font}.</source>
        <translation>使用的字型是 {font}。</translation>
    </message>
    <message>
        <source>It is still this day somewhere on Earth, so its deal can be played and counts for your streak.</source>
        <translation>地球上還有地方是這一天，所以這一局還能打，也算進連續天數。</translation>
    </message>
    <message>
        <source>It is the only card that you may play.</source>
        <translation>你只有這張牌可以出。</translation>
    </message>
    <message>
        <source>It is too detailed to trace. Use a simple shape on a plain ground.</source>
        <translation>細節太多，無法描邊。請用素色背景上的簡單圖形。</translation>
    </message>
    <message>
        <source>It is your lead. Bring the Sheep home while the others still have diamonds.</source>
        <translation>輪到你先出。趁別人還有方塊，把羊帶回家。</translation>
    </message>
    <message>
        <source>It is yours to keep, in the wardrobe.</source>
        <translation>已放進衣櫥，永遠是你的。</translation>
    </message>
    <message>
        <source>It jiggles like a loose tooth.</source>
        <translation>像鬆動的牙齒一樣晃呀晃。</translation>
    </message>
    <message>
        <source>It leans this way and that, to catch the light.</source>
        <translation>左傾右斜，映著光。</translation>
    </message>
    <message>
        <source>It leans to the light, and a gleam runs across it.</source>
        <translation>牌朝著光一斜，一道亮光掃過。</translation>
    </message>
    <message>
        <source>It leaves fading copies of itself behind.</source>
        <translation>身後留下一串漸淡的影子。</translation>
    </message>
    <message>
        <source>It marks time while little arrows march round its edge.</source>
        <translation>牌原地踏步，小箭頭沿著牌邊繞圈。</translation>
    </message>
    <message>
        <source>It may not lead or follow the first trick of its suit, unless it is your only card of that suit.</source>
        <translation>它不能在該花色的第一墩當首張或跟出，除非那個花色你只有這一張。</translation>
    </message>
    <message>
        <source>It multiplies your score: take it when you are above zero, and stay under it when you are below.</source>
        <translation>它會讓分數加倍：正分時去吃，負分時躲開。</translation>
    </message>
    <message>
        <source>It names no author.</source>
        <translation>沒有註明作者。</translation>
    </message>
    <message>
        <source>It pours gold.</source>
        <translation>天上下起金幣。</translation>
    </message>
    <message>
        <source>It rocks gently down through the air.</source>
        <translation>在空中輕輕搖晃著落下。</translation>
    </message>
    <message>
        <source>It shivers, slips, and snaps to a magnet.</source>
        <translation>抖一抖、滑一滑，啪地吸上磁鐵。</translation>
    </message>
    <message>
        <source>It swings in on a brass rod.</source>
        <translation>掛在黃銅桿上盪進來。</translation>
    </message>
    <message>
        <source>It tumbles from corner to corner.</source>
        <translation>一角接著一角，翻滾過去。</translation>
    </message>
    <message>
        <source>It was a trap!</source>
        <translation>原來是捕鼠夾！</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜體</translation>
    </message>
    <message>
        <source>Italic</source>
        <comment>numbers</comment>
        <translation>義大利體</translation>
    </message>
    <message>
        <source>Its cards are finished pictures, so suits and numbers do not apply.</source>
        <translation>這副牌是現成的圖片，不套用花色和數字。</translation>
    </message>
    <message>
        <source>Its day has passed. There is a new deal for today.</source>
        <translation>那一天已經過了，今天有新的一局。</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>Its match has begun.</source>
        <translation>這一場已經開打了。</translation>
    </message>
    <message>
        <source>Its start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Its stored progress is damaged, or from a newer Gong Zhu.</source>
        <translation>儲存的進度已損毀，或來自較新版的拱豬。</translation>
    </message>
    <message>
        <source>Ivory paper, double-headed courts and a filigree back.</source>
        <translation>象牙色的紙、雙頭人像，配上細緻花紋的牌背。</translation>
    </message>
    <message>
        <source>I’m back</source>
        <translation>我回來了</translation>
    </message>
    <message>
        <source>I’ve hauled heavier.</source>
        <translation>更重的我都拉過。</translation>
    </message>
    <message>
        <source>Jack of clubs</source>
        <comment>layer</comment>
        <translation>梅花 J</translation>
    </message>
    <message>
        <source>Jack of hearts</source>
        <comment>layer</comment>
        <translation>紅心 J</translation>
    </message>
    <message>
        <source>Jack of spades</source>
        <comment>layer</comment>
        <translation>黑桃 J</translation>
    </message>
    <message>
        <source>Jade</source>
        <comment>designs</comment>
        <translation>玉雕</translation>
    </message>
    <message>
        <source>Jade</source>
        <comment>skins</comment>
        <translation>玉雕</translation>
    </message>
    <message>
        <source>Jelly</source>
        <comment>effects</comment>
        <translation>果凍</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>重新加入</translation>
    </message>
    <message>
        <source>Join again…</source>
        <translation>重新加入…</translation>
    </message>
    <message>
        <source>Join friends</source>
        <translation>加入朋友</translation>
    </message>
    <message>
        <source>Join the leaderboard</source>
        <translation>加入排行榜</translation>
    </message>
    <message>
        <source>Join {address} to see its boards and play ranked deals: classic rules, hard opponents, no undo or hints. It needs only a display name, and nothing is sent until you give one.</source>
        <translation>加入 {address}，就能查看排行榜並參加排位賽：經典規則、困難對手，不能悔牌，也沒有提示。只需要一個顯示名稱；在你提供之前，不會送出任何資料。</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>正在加入…</translation>
    </message>
    <message>
        <source>Jointed figures of carved, dyed hide, played on a lamplit screen.</source>
        <translation>雕刻染色、關節能動的皮偶，在燈下的布幕上演出。</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>加入…</translation>
    </message>
    <message>
        <source>Jumbo</source>
        <comment>numbers</comment>
        <translation>特大字</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳變</translation>
    </message>
    <message>
        <source>Just Enough</source>
        <translation>恰到好處</translation>
    </message>
    <message>
        <source>Just a little sssqueeze.</source>
        <translation>嘶……輕輕纏一下。</translation>
    </message>
    <message>
        <source>Keep a diamond above the jack while the Sheep is out. If it is yours, wait until nothing can beat it.</source>
        <translation>羊還在外面時，留一張比 J 大的方塊。羊在自己手上，就等到沒有牌能吃它再出。</translation>
    </message>
    <message>
        <source>Keep both clubs: you play after North, so you can take the Transformer in whichever trick has no Pig.</source>
        <translation>留住兩張梅花：你在北家之後出牌，哪一墩沒有豬，就在哪一墩收變壓器。</translation>
    </message>
    <message>
        <source>Keep both versions?</source>
        <translation>要保留兩個版本嗎？</translation>
    </message>
    <message>
        <source>Keep clear of the Pig</source>
        <translation>別吃到豬</translation>
    </message>
    <message>
        <source>Keep high diamonds to catch the Sheep.</source>
        <translation>留著大方塊來抓羊。</translation>
    </message>
    <message>
        <source>Keep it free</source>
        <translation>保留空位</translation>
    </message>
    <message>
        <source>Keep it free for a friend</source>
        <translation>留給朋友</translation>
    </message>
    <message>
        <source>Keep the Pig</source>
        <translation>留下豬</translation>
    </message>
    <message>
        <source>Keep the Pig hidden: exposed, it would cost you {number} if you took it.</source>
        <translation>不亮豬：亮了之後自己吃到，要扣 {number} 分。</translation>
    </message>
    <message>
        <source>Keep the Sheep hidden: exposed, it would have to sit out the first trick of diamonds.</source>
        <translation>不亮羊：亮了之後，第一墩方塊就不能出它。</translation>
    </message>
    <message>
        <source>Keep the Sheep hidden: {others} can beat it, and would then win {number}.</source>
        <translation>不亮羊：{others} 能吃它，亮了就會送人 {number} 分。</translation>
    </message>
    <message>
        <source>Keep the Transformer hidden: exposed, it would multiply any loss of yours by four.</source>
        <translation>不亮變壓器：亮了之後自己吃到，負分會變成四倍。</translation>
    </message>
    <message>
        <source>Keep {prize} hidden: with only {number} in the suit, you may be forced to play it.</source>
        <translation>不亮{prize}：這門你只有 {number} 張，可能被迫打出來。</translation>
    </message>
    <message>
        <source>Keep ♥A hidden: it wins any trick of hearts, and every heart would cost double.</source>
        <translation>不亮 ♥A：它在紅心墩裡最大，而每張紅心都會加倍扣分。</translation>
    </message>
    <message>
        <source>Kept on {date}</source>
        <translation>保留於 {date}</translation>
    </message>
    <message>
        <source>Key at</source>
        <translation>關鍵影格</translation>
    </message>
    <message>
        <source>Key fret</source>
        <comment>layer</comment>
        <translation>回紋</translation>
    </message>
    <message>
        <source>Kind of mistake</source>
        <translation>失誤的種類</translation>
    </message>
    <message>
        <source>Kind of part</source>
        <translation>配件種類</translation>
    </message>
    <message>
        <source>Kinds of part</source>
        <translation>配件種類</translation>
    </message>
    <message>
        <source>King of clubs</source>
        <comment>layer</comment>
        <translation>梅花 K</translation>
    </message>
    <message>
        <source>King of diamonds</source>
        <comment>layer</comment>
        <translation>方塊 K</translation>
    </message>
    <message>
        <source>King of hearts</source>
        <comment>layer</comment>
        <translation>紅心 K</translation>
    </message>
    <message>
        <source>King of spades</source>
        <comment>layer</comment>
        <translation>黑桃 K</translation>
    </message>
    <message>
        <source>Knock Twice</source>
        <translation>敲兩次門</translation>
    </message>
    <message>
        <source>Knocked flying, and then gathered up.</source>
        <translation>先被打飛，再收攏起來。</translation>
    </message>
    <message>
        <source>L&amp;anguage 語言</source>
        <translation>語言 Language(&amp;A)</translation>
    </message>
    <message>
        <source>Lace</source>
        <comment>layer</comment>
        <translation>花邊</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <comment>designs</comment>
        <translation>漆器</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <comment>skins</comment>
        <translation>漆器</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>落後</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <comment>layer</comment>
        <translation>燈光</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>落桌</translation>
    </message>
    <message>
        <source>Landing effects</source>
        <translation>落桌特效</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Lantern</source>
        <comment>skins</comment>
        <translation>元宵花燈</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <comment>designs</comment>
        <translation>元宵花燈</translation>
    </message>
    <message>
        <source>Lantern night</source>
        <comment>backgrounds</comment>
        <translation>燈籠夜</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <comment>effects</comment>
        <translation>燈籠</translation>
    </message>
    <message>
        <source>Lasso</source>
        <comment>effects</comment>
        <translation>套索</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>上一墩</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍後再說</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>斜格</translation>
    </message>
    <message>
        <source>Lattice</source>
        <comment>layer</comment>
        <translation>格紋</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Lead a card that someone must beat, or empty a short suit. Avoid a suit that others are out of.</source>
        <translation>領出別人非壓不可的牌，或把短門打光。別領別家已經缺的那一門。</translation>
    </message>
    <message>
        <source>Lead low spades to drive the Pig out: that is 拱豬, “nudging the pig”. Beware of ♠A and ♠K.</source>
        <translation>出小黑桃把豬逼出來，這就是「拱豬」。小心手上的 ♠A 和 ♠K。</translation>
    </message>
    <message>
        <source>Lead the club and keep ♠10 over East's ♠9: North and West then cannot both throw their high hearts on East's tricks.</source>
        <translation>出梅花，留 ♠10 壓住東家的 ♠9：北家和西家就無法都把大紅心墊給東家。</translation>
    </message>
    <message>
        <source>Lead the spades below the Pig and keep ♥2 as a way out: East either wins early, or is left with a bare ♠K to take the Pig.</source>
        <translation>先出比豬小的黑桃，留 ♥2 脫手：東家不是早早吃下，就是剩單張 ♠K 來吃豬。</translation>
    </message>
    <message>
        <source>Leaded</source>
        <comment>suits</comment>
        <translation>鑲嵌玻璃</translation>
    </message>
    <message>
        <source>Leaded jewel panes: figures in lancets, and a rose window.</source>
        <translation>鉛條鑲起寶石般的玻璃：尖拱窗裡的人物，還有一扇玫瑰窗。</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Leads a club</source>
        <translation>先出梅花</translation>
    </message>
    <message>
        <source>Leads low hearts</source>
        <translation>愛出小紅心</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Leave it off this card</source>
        <translation>這張牌不顯示</translation>
    </message>
    <message>
        <source>Leave out at low resolution</source>
        <translation>低解析度時省略</translation>
    </message>
    <message>
        <source>Leave ranked play</source>
        <translation>離開排位賽</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>離開房間</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>要離開房間嗎？</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>要離開這場遊戲嗎？</translation>
    </message>
    <message>
        <source>Leaves</source>
        <comment>effects</comment>
        <translation>落葉</translation>
    </message>
    <message>
        <source>Leaves the Pig as it is</source>
        <translation>豬照樣扣分</translation>
    </message>
    <message>
        <source>Led by {leader}, taken by {taker}</source>
        <translation>{leader}先出，{taker}吃下</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>text</comment>
        <translation>靠左</translation>
    </message>
    <message>
        <source>Left and Right choose a card, and Enter plays it.</source>
        <translation>用左右方向鍵選牌，按 Enter 出牌。</translation>
    </message>
    <message>
        <source>Left, top</source>
        <translation>左、上</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>of a match</comment>
        <translation>局數</translation>
    </message>
    <message>
        <source>Lesson complete</source>
        <translation>這一課學完了</translation>
    </message>
    <message>
        <source>Lesson complete: +{coins} coins</source>
        <translation>這一課學完了：+{coins} 金幣</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>第 {number} 課，共 {count} 課</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>教學課程</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Letting the Sheep go</source>
        <translation>放走了羊</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Levitate</source>
        <comment>effects</comment>
        <translation>騰雲</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>授權</translation>
    </message>
    <message>
        <source>Licence, such as CC BY 4.0</source>
        <translation>授權，例如 CC BY 4.0</translation>
    </message>
    <message>
        <source>Lid</source>
        <comment>layer</comment>
        <translation>盒蓋</translation>
    </message>
    <message>
        <source>Lie Low</source>
        <translation>低調行事</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>壽命</translation>
    </message>
    <message>
        <source>Lift</source>
        <comment>effects</comment>
        <translation>抬起</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>effects</comment>
        <translation>閃電</translation>
    </message>
    <message>
        <source>Lights</source>
        <comment>layer</comment>
        <translation>燈火</translation>
    </message>
    <message>
        <source>Limestone peaks in evening mist, and one boat on the river.</source>
        <translation>暮靄中的石灰岩山峰，江上一葉扁舟。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>線條</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a straight one</comment>
        <translation>直線</translation>
    </message>
    <message>
        <source>Lion</source>
        <comment>avatars</comment>
        <translation>舞獅</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>試聽</translation>
    </message>
    <message>
        <source>Little Bun</source>
        <translation>小籠包</translation>
    </message>
    <message>
        <source>Live table</source>
        <translation>實戰牌桌</translation>
    </message>
    <message>
        <source>Live wire</source>
        <translation>來電了</translation>
    </message>
    <message>
        <source>Lob</source>
        <comment>effects</comment>
        <translation>高拋</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>等候室</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>鎖定</translation>
    </message>
    <message>
        <source>Locked</source>
        <comment>a layer</comment>
        <translation>已鎖定</translation>
    </message>
    <message>
        <source>Look, everyone! Look!</source>
        <translation>大家快看！快看！</translation>
    </message>
    <message>
        <source>Looking for a backup</source>
        <translation>正在尋找備份</translation>
    </message>
    <message>
        <source>Looking for cards</source>
        <translation>正在尋找牌圖</translation>
    </message>
    <message>
        <source>Looking through your deals…</source>
        <translation>正在查看你的牌局…</translation>
    </message>
    <message>
        <source>Looking… Nobody nearby is hosting yet.</source>
        <translation>搜尋中…附近還沒有人開主機。</translation>
    </message>
    <message>
        <source>Looped and swashed with a pointed pen.</source>
        <translation>用尖頭筆繞出的圈圈與花飾。</translation>
    </message>
    <message>
        <source>Lose ♣9 to West now, so that East cannot put you in with it, and keep ♠2 as your way out.</source>
        <translation>現在就把 ♣9 輸給西家，東家便不能用它讓你上手；♠2 留著脫手。</translation>
    </message>
    <message>
        <source>Lose ♥Q to West's bare ♥A, then drop ♦Q under the first higher diamond: nothing that you have left can win.</source>
        <translation>把 ♥Q 輸給西家單張的 ♥A，再把 ♦Q 跟在更大的方塊下：剩下的牌都吃不到墩。</translation>
    </message>
    <message>
        <source>Lotus</source>
        <comment>effects</comment>
        <translation>蓮花</translation>
    </message>
    <message>
        <source>Lotus scroll</source>
        <comment>layer</comment>
        <translation>纏枝蓮</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>大聲</translation>
    </message>
    <message>
        <source>Low resolution</source>
        <translation>低解析度</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Lower →</source>
        <translation>下一頁 →</translation>
    </message>
    <message>
        <source>Lub-dub, lub-dub.</source>
        <translation>撲通、撲通。</translation>
    </message>
    <message>
        <source>Lucky Mimi</source>
        <translation>招財咪咪</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a date format of Qt's</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Madam Crane</source>
        <translation>鶴夫人</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>組成</translation>
    </message>
    <message>
        <source>Magenta cloth</source>
        <comment>layer</comment>
        <translation>桃紅花布</translation>
    </message>
    <message>
        <source>Magnet</source>
        <comment>effects</comment>
        <translation>磁鐵</translation>
    </message>
    <message>
        <source>Mainland</source>
        <translation>大陸</translation>
    </message>
    <message>
        <source>Majolica</source>
        <comment>designs</comment>
        <translation>花磚</translation>
    </message>
    <message>
        <source>Majolica</source>
        <comment>skins</comment>
        <translation>花磚</translation>
    </message>
    <message>
        <source>Make West, on your left, take the Pig, ♠Q.</source>
        <translation>讓你左邊的西家吃到豬（♠Q）。</translation>
    </message>
    <message>
        <source>Make a &amp;copy</source>
        <translation>建立副本(&amp;C)</translation>
    </message>
    <message>
        <source>Make one from</source>
        <translation>製作方式</translation>
    </message>
    <message>
        <source>Marble</source>
        <comment>backgrounds</comment>
        <translation>大理石</translation>
    </message>
    <message>
        <source>Marching border</source>
        <comment>effects</comment>
        <translation>跑馬燈</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>分差</translation>
    </message>
    <message>
        <source>Margins</source>
        <comment>layer</comment>
        <translation>邊緣</translation>
    </message>
    <message>
        <source>Marquee</source>
        <comment>layer</comment>
        <translation>燈框</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大師</translation>
    </message>
    <message>
        <source>Match {points}</source>
        <translation>本場 {points}</translation>
    </message>
    <message>
        <source>Materialise</source>
        <comment>effects</comment>
        <translation>傳送</translation>
    </message>
    <message>
        <source>Maze</source>
        <comment>layer</comment>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>Meadow</source>
        <comment>backgrounds</comment>
        <translation>草地</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Mine. Mine. Also mine.</source>
        <translation>我的，我的，還是我的。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>對稱</translation>
    </message>
    <message>
        <source>Mirror, as on a double-headed court</source>
        <translation>上下對稱，像雙頭的人頭牌</translation>
    </message>
    <message>
        <source>Mishandling the Pig</source>
        <translation>豬沒處理好</translation>
    </message>
    <message>
        <source>Misjudging the Transformer</source>
        <translation>誤判變壓器</translation>
    </message>
    <message>
        <source>Miss one heart, and all the others count against you.</source>
        <translation>只要漏掉一張紅心，其餘的就全部照扣。</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Misty hills</source>
        <comment>backgrounds</comment>
        <translation>煙雨山水</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>搭配</translation>
    </message>
    <message>
        <source>Monkey</source>
        <comment>avatars</comment>
        <translation>猴</translation>
    </message>
    <message>
        <source>More red! Keep it coming!</source>
        <translation>再紅一點！通通拿來！</translation>
    </message>
    <message>
        <source>Motion path</source>
        <translation>移動路徑</translation>
    </message>
    <message>
        <source>Mount</source>
        <comment>layer</comment>
        <translation>裱褙</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Move with what they are born at</source>
        <translation>跟著發射處移動</translation>
    </message>
    <message>
        <source>Move {name} here</source>
        <translation>把{name}換到這裡</translation>
    </message>
    <message>
        <source>Move {name} to the next seat</source>
        <translation>把 {name} 移到下一個座位</translation>
    </message>
    <message>
        <source>Mud. On my good feathers.</source>
        <translation>我的羽毛沾到泥了。</translation>
    </message>
    <message>
        <source>Mute the others</source>
        <translation>不顯示別人說的話</translation>
    </message>
    <message>
        <source>Mute what people say</source>
        <translation>隱藏大家說的話</translation>
    </message>
    <message>
        <source>My art has its own index and pips</source>
        <translation>我的圖已經有角標和花點</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>我的紙牌</translation>
    </message>
    <message>
        <source>My {name}</source>
        <translation>我的{name}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Name this mix</source>
        <translation>替這個搭配取名</translation>
    </message>
    <message>
        <source>Ne&amp;xt deal</source>
        <translation>下一局(&amp;X)</translation>
    </message>
    <message>
        <source>Neon</source>
        <comment>numbers</comment>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>Neon</source>
        <comment>suits</comment>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>Neon signs on a brick wall: every stall has its king.</source>
        <translation>磚牆上的霓虹招牌：每個攤子都有自己的大王。</translation>
    </message>
    <message>
        <source>Never take the Pig</source>
        <translation>整場不吃豬</translation>
    </message>
    <message>
        <source>New background</source>
        <translation>新背景</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>再來一場</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>新增玩家檔案</translation>
    </message>
    <message>
        <source>New to Gong Zhu?</source>
        <translation>第一次玩拱豬嗎？</translation>
    </message>
    <message>
        <source>New today</source>
        <translation>今天的新牌局</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新增…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next card design: {name}</source>
        <translation>下一款牌面：{name}</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下個月</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Next ranked deal</source>
        <translation>下一局排位賽</translation>
    </message>
    <message>
        <source>Next table</source>
        <translation>下一桌</translation>
    </message>
    <message>
        <source>Next unlock: {name}</source>
        <translation>下一個解鎖：{name}</translation>
    </message>
    <message>
        <source>Night</source>
        <comment>layer</comment>
        <translation>夜色</translation>
    </message>
    <message>
        <source>Night market</source>
        <comment>designs</comment>
        <translation>夜市</translation>
    </message>
    <message>
        <source>Night market</source>
        <comment>skins</comment>
        <translation>夜市</translation>
    </message>
    <message>
        <source>Night sky</source>
        <comment>backgrounds</comment>
        <translation>夜空</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No Escape</source>
        <translation>插翅難飛</translation>
    </message>
    <message>
        <source>No Guard Needed</source>
        <translation>不必護駕</translation>
    </message>
    <message>
        <source>No Pig taken</source>
        <translation>沒有吃到豬</translation>
    </message>
    <message>
        <source>No card can reach the goal now. Start over.</source>
        <translation>現在出哪張牌都無法達成目標，從頭再來吧。</translation>
    </message>
    <message>
        <source>No card that is left can change the scores.</source>
        <translation>剩下的牌都不會改變分數了。</translation>
    </message>
    <message>
        <source>No card that is still in play lies between your choices, so they are as good as each other.</source>
        <translation>你能出的牌之間已經沒有別的牌，出哪張都一樣。</translation>
    </message>
    <message>
        <source>No costly plays</source>
        <translation>沒有明顯的失誤</translation>
    </message>
    <message>
        <source>No draft could be kept, so save your work. {cause}</source>
        <translation>無法保留草稿，請記得存檔。{cause}</translation>
    </message>
    <message>
        <source>No effect at this moment.</source>
        <translation>這個時機不用特效。</translation>
    </message>
    <message>
        <source>No font on this computer has Chinese, so it shows as boxes. On Debian or Ubuntu: sudo apt install fonts-noto-cjk</source>
        <translation>No font on this computer has Chinese, so it shows as boxes. On Debian or Ubuntu: sudo apt install fonts-noto-cjk</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限時</translation>
    </message>
    <message>
        <source>No one fact decides: {card} did best over many guesses at the hidden cards.</source>
        <translation>沒有單一的理由：把別家的牌猜過許多遍，{card} 的結果最好。</translation>
    </message>
    <message>
        <source>No ranked play just now</source>
        <translation>現在無法打排位賽</translation>
    </message>
    <message>
        <source>No scoring cards</source>
        <translation>沒有分牌</translation>
    </message>
    <message>
        <source>No secure connection could be made to the server.</source>
        <translation>無法與伺服器建立安全連線。</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁碟空間不足</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>找不到檔案或資料夾</translation>
    </message>
    <message>
        <source>No tricks, no trouble.</source>
        <translation>不吃墩，沒煩惱。</translation>
    </message>
    <message>
        <source>No undo or hints on the tour. Try as often as you like.</source>
        <translation>巡迴賽不能悔牌，也沒有提示。想試幾次都可以。</translation>
    </message>
    <message>
        <source>Nobody after you can put {prize} on this trick.</source>
        <translation>後面沒有人能在這一墩打出{prize}。</translation>
    </message>
    <message>
        <source>Nobody else has a heart, so even a low one takes the trick. Finish the job.</source>
        <translation>別人都沒有紅心了，再小的紅心也吃得到。完成最後一步吧。</translation>
    </message>
    <message>
        <source>Nobody else has any {suit}.</source>
        <translation>別家都沒有{suit}了。</translation>
    </message>
    <message>
        <source>Nobody else has taken a heart.</source>
        <translation>別家都還沒吃到紅心。</translation>
    </message>
    <message>
        <source>Nobody is here yet.</source>
        <translation>還沒有人上榜。</translation>
    </message>
    <message>
        <source>Nobody saw that.</source>
        <translation>剛才沒人看到吧。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>None: a player of my own making</source>
        <translation>不用角色：自己設定</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北家</translation>
    </message>
    <message>
        <source>North has only ♥3 left to lead: ♥7 would win it, and East's Transformer with it, so the Pig is the safer card to keep.</source>
        <translation>北家只剩 ♥3 可出：♥7 會吃下它和東家的變壓器，所以留豬反而安全。</translation>
    </message>
    <message>
        <source>North must win with ♦K and then has only clubs to lead, which you can never win.</source>
        <translation>北家只能用 ♦K 吃，之後只剩梅花可出，而你不可能吃到梅花。</translation>
    </message>
    <message>
        <source>Northern lights ripple over it.</source>
        <translation>極光在牌上盪漾。</translation>
    </message>
    <message>
        <source>Not a feather out of place.</source>
        <translation>一根羽毛都沒亂。</translation>
    </message>
    <message>
        <source>Not changed. {reason}</source>
        <translation>未變更。{reason}</translation>
    </message>
    <message>
        <source>Not everything came in</source>
        <translation>有些內容未能匯入</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>尚未開放</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>還沒打</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>再想想</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>尚未破解</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>這次沒過關</translation>
    </message>
    <message>
        <source>Not yet earned</source>
        <translation>尚未達成</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>effects</comment>
        <translation>音符</translation>
    </message>
    <message>
        <source>Nothing reviewed yet</source>
        <translation>還沒有覆盤過的牌局</translation>
    </message>
    <message>
        <source>Nothing was unlocked</source>
        <translation>沒有解鎖任何東西</translation>
    </message>
    <message>
        <source>Notice when one player has every heart so far. Stop an opponent early, and go on if it is your side.</source>
        <translation>留意紅心是不是全被一家吃了。是對手就趁早破壞，是自己這一方就繼續收。</translation>
    </message>
    <message>
        <source>Now or Never</source>
        <translation>機不可失</translation>
    </message>
    <message>
        <source>Now the Pig is your last spade, and the next lead of spades will force it out.</source>
        <translation>現在你的黑桃只剩豬了，再有人出黑桃，牠就會被拱出來。</translation>
    </message>
    <message>
        <source>Now the other side is winning, with ♣K. Give them your worst.</source>
        <translation>這次是對手的 ♣K 最大。把最糟的牌送給他們。</translation>
    </message>
    <message>
        <source>Now you see it, now it’s mine.</source>
        <translation>變！歸俺老孫了。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Oak</source>
        <comment>backgrounds</comment>
        <translation>橡木</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>單雙</translation>
    </message>
    <message>
        <source>Of the {suit} still out, {number} can beat {card}, so it may lose the trick.</source>
        <translation>外面有 {number} 張{suit}比 {card} 大，這一墩可能被別人吃走。</translation>
    </message>
    <message>
        <source>Of the {suit}, only {prize} is still out, so it must fall on this trick.</source>
        <translation>外面的{suit}只剩{prize}，這一墩一定會出來。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Oh. A pillow.</source>
        <translation>喔，有枕頭了。</translation>
    </message>
    <message>
        <source>Oiled oak planks, with arching grain and open pores.</source>
        <translation>上過油的橡木板，山形木紋，毛孔分明。</translation>
    </message>
    <message>
        <source>Oink, oink!</source>
        <translation>齁齁！</translation>
    </message>
    <message>
        <source>Old Plough</source>
        <translation>牛大伯</translation>
    </message>
    <message>
        <source>Old coins jump out and bounce.</source>
        <translation>古錢蹦出來，彈個不停。</translation>
    </message>
    <message>
        <source>Old hand</source>
        <translation>老手</translation>
    </message>
    <message>
        <source>On a phone, scan this</source>
        <translation>用手機掃描加入</translation>
    </message>
    <message>
        <source>On average, {better} would have saved {points} points over {played}</source>
        <translation>平均而言，出 {better} 比 {played} 多得 {points} 分</translation>
    </message>
    <message>
        <source>On computers and phones</source>
        <translation>電腦、手機都能玩</translation>
    </message>
    <message>
        <source>On the card's face</source>
        <translation>牌面上</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>桌面上</translation>
    </message>
    <message>
        <source>On {card}, “{text}” runs off the card.</source>
        <translation>{card}上的「{text}」超出了牌的邊緣。</translation>
    </message>
    <message>
        <source>One PNG for each card and one for the back, at 300 dpi. Order poker size, 63.5 × 88.9 mm.</source>
        <translation>每張牌和牌背各一個 300 dpi 的 PNG。訂製時請選撲克尺寸，63.5 × 88.9 mm。</translation>
    </message>
    <message>
        <source>One bent tube to a figure, with a soft halo.</source>
        <translation>一個字一根彎管，泛著柔和的光暈。</translation>
    </message>
    <message>
        <source>One broad stroke and one fine, drawn with rule and compass.</source>
        <translation>一筆粗、一筆細，用尺規畫成。</translation>
    </message>
    <message>
        <source>One card</source>
        <translation>單張</translation>
    </message>
    <message>
        <source>One card to a page</source>
        <translation>每頁一張牌</translation>
    </message>
    <message>
        <source>One card to each player in turn, with a flick of the wrist.</source>
        <translation>手腕一甩，一人一張輪流發。</translation>
    </message>
    <message>
        <source>One club removes East's way out; after your heart East ends up on lead, and with both diamonds kept, ♦Q catches the Sheep.</source>
        <translation>一輪梅花斷了東家的退路；你出紅心後東家遲早上手，留住兩張方塊，♦Q 就抓得到羊。</translation>
    </message>
    <message>
        <source>One deal</source>
        <translation>1 局</translation>
    </message>
    <message>
        <source>One high diamond removes North's ♦7, the card that would put you back on lead, and then you can leave safely.</source>
        <translation>先出一張大方塊，拔掉北家能讓你再上手的 ♦7，然後就能安全脫手。</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>請等我一下。</translation>
    </message>
    <message>
        <source>One player has taken every heart.</source>
        <translation>有人吃下了所有的紅心。</translation>
    </message>
    <message>
        <source>One player has taken every scoring card.</source>
        <translation>有人吃下了所有的分牌。</translation>
    </message>
    <message>
        <source>Only the Transformer</source>
        <translation>只收變壓器</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>只有房主可以這麼做。</translation>
    </message>
    <message>
        <source>Only what I can unlock now</source>
        <translation>只看現在能解鎖的</translation>
    </message>
    <message>
        <source>Only {names} can have {prize}.</source>
        <translation>{prize}只可能在{names}手上。</translation>
    </message>
    <message>
        <source>Only ♥A, the Pig, the Sheep and the Transformer can be exposed.</source>
        <translation>只有 ♥A、豬、羊和變壓器可以亮。</translation>
    </message>
    <message>
        <source>Only ♦Q, ♦K and ♦A are higher than the Sheep, and you hold one of them.</source>
        <translation>只有 ♦Q、♦K、♦A 比羊大，其中一張在你手上。</translation>
    </message>
    <message>
        <source>Ooh, a ball of wool!</source>
        <translation>哇，毛線球！</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>哎呀！</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近開啟的檔案(&amp;R)</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>開啟牌譜</translation>
    </message>
    <message>
        <source>Open a room on this computer</source>
        <translation>在這台電腦上建立房間</translation>
    </message>
    <message>
        <source>Open a skin</source>
        <translation>開啟造型</translation>
    </message>
    <message>
        <source>Open one on your server</source>
        <translation>在你的伺服器上建立</translation>
    </message>
    <message>
        <source>Open shapes in one clean, even line.</source>
        <translation>用一條乾淨均勻的線勾出的空心圖形。</translation>
    </message>
    <message>
        <source>Open the calendar</source>
        <translation>開啟月曆</translation>
    </message>
    <message>
        <source>Open the leaderboard</source>
        <translation>開啟排行榜</translation>
    </message>
    <message>
        <source>Open the log's folder</source>
        <translation>開啟記錄檔資料夾</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在開啟</translation>
    </message>
    <message>
        <source>Opening a room…</source>
        <translation>正在建立房間…</translation>
    </message>
    <message>
        <source>Opera</source>
        <comment>designs</comment>
        <translation>京劇</translation>
    </message>
    <message>
        <source>Opera</source>
        <comment>skins</comment>
        <translation>京劇</translation>
    </message>
    <message>
        <source>Or start from any skin</source>
        <translation>或從任何一個造型開始</translation>
    </message>
    <message>
        <source>Orbit</source>
        <comment>effects</comment>
        <translation>環繞</translation>
    </message>
    <message>
        <source>Orbit angle</source>
        <translation>環繞角度</translation>
    </message>
    <message>
        <source>Orbit size</source>
        <translation>環繞半徑</translation>
    </message>
    <message>
        <source>Orbits</source>
        <comment>layer</comment>
        <translation>軌道</translation>
    </message>
    <message>
        <source>Orchid</source>
        <comment>layer</comment>
        <translation>蘭</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of layers</comment>
        <translation>排列順序</translation>
    </message>
    <message>
        <source>Origami</source>
        <comment>designs</comment>
        <translation>摺紙</translation>
    </message>
    <message>
        <source>Origami</source>
        <comment>skins</comment>
        <translation>摺紙</translation>
    </message>
    <message>
        <source>Origami suits, all creases and flaps.</source>
        <translation>紙摺的花色，滿是摺痕和翻角。</translation>
    </message>
    <message>
        <source>Orrery</source>
        <comment>layer</comment>
        <translation>星象儀</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Other skins</source>
        <translation>其他造型</translation>
    </message>
    <message>
        <source>Our family</source>
        <translation>我們這一家</translation>
    </message>
    <message>
        <source>Out of Reach</source>
        <translation>置身事外</translation>
    </message>
    <message>
        <source>Outline</source>
        <comment>suits</comment>
        <translation>線框</translation>
    </message>
    <message>
        <source>Outscore Captain Dawn</source>
        <translation>總分贏過司晨隊長</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>橢圓</translation>
    </message>
    <message>
        <source>Over everything</source>
        <translation>最上層</translation>
    </message>
    <message>
        <source>Over the card</source>
        <translation>牌的上方</translation>
    </message>
    <message>
        <source>Overlooking All Hearts</source>
        <translation>沒留意收全紅</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>衝過頭</translation>
    </message>
    <message>
        <source>Own colours</source>
        <translation>原本的顏色</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>已擁有</translation>
    </message>
    <message>
        <source>Ox</source>
        <comment>avatars</comment>
        <translation>牛</translation>
    </message>
    <message>
        <source>Packets</source>
        <comment>effects</comment>
        <translation>成疊發牌</translation>
    </message>
    <message>
        <source>Paddock</source>
        <comment>layer</comment>
        <translation>圍欄</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>上色</translation>
    </message>
    <message>
        <source>Painted faces, pearl crowns and pheasant plumes on a lacquered stage.</source>
        <translation>漆彩戲台上的臉譜、鳳冠和翎子。</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>avatars</comment>
        <translation>貓熊</translation>
    </message>
    <message>
        <source>Panel</source>
        <comment>layer</comment>
        <translation>底板</translation>
    </message>
    <message>
        <source>Panel rule</source>
        <comment>layer</comment>
        <translation>底板框線</translation>
    </message>
    <message>
        <source>Panes of stained glass, set in lead.</source>
        <translation>用鉛條鑲起的彩色玻璃。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙張</translation>
    </message>
    <message>
        <source>Paper and inks</source>
        <translation>紙張與墨色</translation>
    </message>
    <message>
        <source>Paper cut</source>
        <comment>suits</comment>
        <translation>剪紙</translation>
    </message>
    <message>
        <source>Paper plane</source>
        <comment>effects</comment>
        <translation>紙飛機</translation>
    </message>
    <message>
        <source>Paper-cut</source>
        <comment>designs</comment>
        <translation>剪紙</translation>
    </message>
    <message>
        <source>Paper-cut</source>
        <comment>skins</comment>
        <translation>剪紙</translation>
    </message>
    <message>
        <source>Part of this invitation is missing or has changed. Copy the whole of it again.</source>
        <translation>這份邀請不完整或已被更動。請重新複製完整的內容。</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Particles {n}</source>
        <translation>粒子 {n}</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>對家</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>對家搭檔</translation>
    </message>
    <message>
        <source>Partners sit opposite</source>
        <translation>和對家一隊</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>配件</translation>
    </message>
    <message>
        <source>Pass the Pig on</source>
        <translation>把豬送走</translation>
    </message>
    <message>
        <source>Pass the Pig to a rival who takes the Transformer too.</source>
        <translation>把豬送給同時吃到變壓器的對手。</translation>
    </message>
    <message>
        <source>Past deals</source>
        <translation>過去的牌局</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Paste an invitation</source>
        <translation>貼上邀請</translation>
    </message>
    <message>
        <source>Paste an invitation, or pick a host and type the code of their room.</source>
        <translation>請貼上邀請，或選一台主機並輸入房間代碼。</translation>
    </message>
    <message>
        <source>Paste an invitation, or type a server's address. Leave it empty for none, or to host your own.</source>
        <translation>貼上邀請，或輸入伺服器位址。留空表示不使用，或要自己當主機。</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>貼上的圖片</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>沉住氣</translation>
    </message>
    <message>
        <source>Patience, child. Tea first.</source>
        <translation>別急，先喝口茶。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>圖樣</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Paying for hearts</source>
        <translation>白吃紅心</translation>
    </message>
    <message>
        <source>Pen</source>
        <comment>for Bézier curves</comment>
        <translation>鋼筆</translation>
    </message>
    <message>
        <source>Pendant</source>
        <comment>layer</comment>
        <translation>墜飾</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <comment>effects</comment>
        <translation>鐘擺</translation>
    </message>
    <message>
        <source>Peonies</source>
        <comment>layer</comment>
        <translation>牡丹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>沒有存取權限</translation>
    </message>
    <message>
        <source>Petals</source>
        <comment>effects</comment>
        <translation>花瓣</translation>
    </message>
    <message>
        <source>Phones can join this host only from its own network.</source>
        <translation>手機必須和主機在同一個網路才能加入。</translation>
    </message>
    <message>
        <source>Phones scan the QR code on the hosting computer.</source>
        <translation>手機請掃描主機電腦上的 QR 碼。</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>相片</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>相片</translation>
    </message>
    <message>
        <source>Pick cards to expose: they count double.</source>
        <translation>選擇要亮的牌，分數加倍。</translation>
    </message>
    <message>
        <source>Picked {card}.</source>
        <translation>已選取{card}。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>Picture-book animals, gingham borders and a patchwork back.</source>
        <translation>繪本裡的動物、格子布花邊和拼布牌背。</translation>
    </message>
    <message>
        <source>Pictures ({patterns});;All files (*)</source>
        <translation>圖片 ({patterns});;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Pictures not used</source>
        <translation>沒用到的圖片</translation>
    </message>
    <message>
        <source>Pictures of up to {width} × {height} pixels</source>
        <translation>圖片最大 {width} × {height} 像素</translation>
    </message>
    <message>
        <source>Pictures under 300 dpi will print soft: {cards}</source>
        <translation>低於 300 dpi 的圖片印出來會模糊：{cards}</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>圖片…</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>Pieces of the card</source>
        <translation>牌的碎片</translation>
    </message>
    <message>
        <source>Pieces turn about the card's centre</source>
        <translation>碎片繞著牌的中心轉</translation>
    </message>
    <message>
        <source>Pierced with flowers, moons and saw teeth.</source>
        <translation>鏤出花朵、月牙和鋸齒紋。</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>豬</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>avatars</comment>
        <translation>豬</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>flourishes</comment>
        <translation>豬</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>layer</comment>
        <translation>豬</translation>
    </message>
    <message>
        <source>Pig and Sheep change colours for everyone</source>
        <translation>所有人都豬羊變色</translation>
    </message>
    <message>
        <source>Pig changes colour</source>
        <translation>豬羊變色（豬）</translation>
    </message>
    <message>
        <source>Pig effects</source>
        <translation>吃豬特效</translation>
    </message>
    <message>
        <source>Pig in clover</source>
        <translation>豬事大吉</translation>
    </message>
    <message>
        <source>Pig parade</source>
        <comment>effects</comment>
        <translation>小豬遊行</translation>
    </message>
    <message>
        <source>Pig taken</source>
        <translation>吃到豬了</translation>
    </message>
    <message>
        <source>Pig taken ({percent}%)</source>
        <translation>吃到豬（{percent}%）</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>小豬</translation>
    </message>
    <message>
        <source>Pigs march by with their flags up.</source>
        <translation>小豬舉著旗子列隊走過。</translation>
    </message>
    <message>
        <source>Pigs taken ({percent}%)</source>
        <translation>吃到豬（{percent}%）</translation>
    </message>
    <message>
        <source>Piled up, squared with a tap, and carried off.</source>
        <translation>疊好、敲齊，整疊帶走。</translation>
    </message>
    <message>
        <source>Pinion</source>
        <comment>layer</comment>
        <translation>小齒輪</translation>
    </message>
    <message>
        <source>Pink petals swirl out and settle.</source>
        <translation>粉紅花瓣旋舞而出，緩緩落下。</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>小吱</translation>
    </message>
    <message>
        <source>Pip size</source>
        <translation>花點大小</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>花點</translation>
    </message>
    <message>
        <source>Pips of {card} have a contrast of only {ratio:.1f} with what lies under them.</source>
        <translation>{card} 的花點與它們下面的內容對比只有 {ratio:.1f}。</translation>
    </message>
    <message>
        <source>Pips on this card</source>
        <translation>這張牌顯示花點</translation>
    </message>
    <message>
        <source>Pips or indices overlap on {card}.</source>
        <translation>{card} 的花點或角標重疊了。</translation>
    </message>
    <message>
        <source>Pixel</source>
        <comment>designs</comment>
        <translation>像素</translation>
    </message>
    <message>
        <source>Pixel</source>
        <comment>numbers</comment>
        <translation>像素</translation>
    </message>
    <message>
        <source>Pixel</source>
        <comment>skins</comment>
        <translation>像素</translation>
    </message>
    <message>
        <source>Pixel</source>
        <comment>suits</comment>
        <translation>像素</translation>
    </message>
    <message>
        <source>Pixelate</source>
        <comment>effects</comment>
        <translation>像素化</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>position</comment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始玩</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>moment of the game</comment>
        <translation>出牌</translation>
    </message>
    <message>
        <source>Play a &amp;forced card for me</source>
        <translation>只有一張能出時自動出牌(&amp;F)</translation>
    </message>
    <message>
        <source>Play a deal</source>
        <translation>玩一局</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Play as this profile</source>
        <translation>切換到這位玩家</translation>
    </message>
    <message>
        <source>Play deal n&amp;umber…</source>
        <translation>指定局號(&amp;U)…</translation>
    </message>
    <message>
        <source>Play deal number</source>
        <translation>指定局號</translation>
    </message>
    <message>
        <source>Play effects</source>
        <translation>出牌特效</translation>
    </message>
    <message>
        <source>Play for a place on a shared board</source>
        <translation>和大家一起爭排名</translation>
    </message>
    <message>
        <source>Play off ♣K and ♥7 before you give up the lead, so that nobody can put you back in, and the Pig goes on their winners.</source>
        <translation>脫手之前先出掉 ♣K 和 ♥7，誰也無法再讓你上手，豬就墊給對方的大牌。</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>從這裡接著打</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Play puzzle {number}</source>
        <translation>挑戰第 {number} 題</translation>
    </message>
    <message>
        <source>Play ran&amp;ked</source>
        <translation>打排位賽(&amp;K)</translation>
    </message>
    <message>
        <source>Play ranked</source>
        <translation>打排位賽</translation>
    </message>
    <message>
        <source>Play ten deals in a row without taking the Pig.</source>
        <translation>連續十局沒吃到豬。</translation>
    </message>
    <message>
        <source>Play the deal</source>
        <translation>開始這一局</translation>
    </message>
    <message>
        <source>Play the spade first: after winning a diamond, North has no spade left to put East in for a second one.</source>
        <translation>先出黑桃：北家吃了方塊之後，就沒有黑桃能讓東家上手再出方塊。</translation>
    </message>
    <message>
        <source>Play with &amp;friends…</source>
        <translation>和朋友玩(&amp;F)…</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>和朋友玩</translation>
    </message>
    <message>
        <source>Play without saving</source>
        <translation>不存檔直接玩</translation>
    </message>
    <message>
        <source>Play {card}</source>
        <translation>出 {card}</translation>
    </message>
    <message>
        <source>Play {card}, {prize}.</source>
        <translation>出 {card}（{prize}）。</translation>
    </message>
    <message>
        <source>Play {card}.</source>
        <translation>出 {card}。</translation>
    </message>
    <message>
        <source>Play ♣9 before they can put you in with it, and time ♠A so that it never meets the Pig.</source>
        <translation>先出掉 ♣9，免得對方用它讓你上手；再挑好時機出 ♠A，別讓它碰上豬。</translation>
    </message>
    <message>
        <source>Played on from there, the deal ends at {would} for your side.</source>
        <translation>從這裡打下去，你這一方最後得 {would}。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Playing as {name}</source>
        <translation>以 {name} 的名稱參賽</translation>
    </message>
    <message>
        <source>Playing on well from there, you score {would}, not {did}.</source>
        <translation>從這裡好好打下去，你得 {would}，而不是 {did}。</translation>
    </message>
    <message>
        <source>Playing on well from there, your side scores {would}, not {did}.</source>
        <translation>從這裡好好打下去，你們這一方得 {would}，而不是 {did}。</translation>
    </message>
    <message>
        <source>Playing on without an effect. {cause}</source>
        <translation>略過特效，繼續遊戲。{cause}</translation>
    </message>
    <message>
        <source>Plum</source>
        <comment>layer</comment>
        <translation>梅</translation>
    </message>
    <message>
        <source>Plum sprigs</source>
        <comment>layer</comment>
        <translation>梅枝</translation>
    </message>
    <message>
        <source>Plump</source>
        <comment>suits</comment>
        <translation>圓滾滾</translation>
    </message>
    <message>
        <source>Pocket</source>
        <comment>layer</comment>
        <translation>口袋</translation>
    </message>
    <message>
        <source>Point ahead</source>
        <translation>朝向前方</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>of a shape</comment>
        <translation>節點</translation>
    </message>
    <message>
        <source>Polish</source>
        <comment>layer</comment>
        <translation>光澤</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <comment>designs</comment>
        <translation>青花瓷</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <comment>skins</comment>
        <translation>青花瓷</translation>
    </message>
    <message>
        <source>Positions to try again</source>
        <translation>可以重打的局面</translation>
    </message>
    <message>
        <source>PostgreSQL needs psycopg: install Gong Zhu with its “postgres” extra.</source>
        <translation>PostgreSQL 需要 psycopg：安裝拱豬時請加上「postgres」選用套件。</translation>
    </message>
    <message>
        <source>Practice deal</source>
        <translation>練習局</translation>
    </message>
    <message>
        <source>Practice deals, not counted: {count}</source>
        <translation>練習局不計入：{count} 局</translation>
    </message>
    <message>
        <source>Practice: no coins</source>
        <translation>練習：不給金幣</translation>
    </message>
    <message>
        <source>Press Hint if you are stuck.</source>
        <translation>想不出來可以按「提示」。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Preview in its own &amp;window</source>
        <translation>在獨立視窗預覽(&amp;W)</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>Print at 100%, on both sides, turned on the long edge. Then cut between the crop marks.</source>
        <translation>請以 100% 雙面列印，沿長邊翻頁，再對準裁切標記裁開。</translation>
    </message>
    <message>
        <source>Print poi&amp;nts on the cards</source>
        <translation>在牌上標示分數(&amp;N)</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>獎品</translation>
    </message>
    <message>
        <source>Prize won</source>
        <translation>已獲得的獎品</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>玩家檔案</translation>
    </message>
    <message>
        <source>Prop {n}</source>
        <translation>道具 {n}</translation>
    </message>
    <message>
        <source>Proscenium</source>
        <comment>layer</comment>
        <translation>舞台框</translation>
    </message>
    <message>
        <source>Pu&amp;zzles…</source>
        <translation>殘局(&amp;Z)…</translation>
    </message>
    <message>
        <source>Pumpkins</source>
        <comment>layer</comment>
        <translation>南瓜</translation>
    </message>
    <message>
        <source>Put West in with the heart and duck the first high diamond; West must then lead into your ♦A and Sheep.</source>
        <translation>用紅心讓西家上手，再讓過第一張大方塊；西家只好再出，撞上你的 ♦A 和羊。</translation>
    </message>
    <message>
        <source>Put back {card}.</source>
        <translation>已放回{card}。</translation>
    </message>
    <message>
        <source>Put the people you love on the kings, queens and jacks. It takes five minutes.</source>
        <translation>把心愛的人放上 K、Q、J，五分鐘就完成。</translation>
    </message>
    <message>
        <source>Put together a mix that you like, then save it as a favourite.</source>
        <translation>搭配出喜歡的組合，再存到我的最愛。</translation>
    </message>
    <message>
        <source>Put your people on the cards</source>
        <translation>把親友放到牌上</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>殘局 {number} / {total}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>殘局</translation>
    </message>
    <message>
        <source>QR code for {link}</source>
        <translation>{link} 的 QR 碼</translation>
    </message>
    <message>
        <source>Qt cannot start without {libraries}. On Debian or Ubuntu: sudo apt install {packages}</source>
        <translation>缺少 {libraries}，Qt 無法啟動。Debian 或 Ubuntu 請執行：sudo apt install {packages}</translation>
    </message>
    <message>
        <source>Quarries</source>
        <comment>layer</comment>
        <translation>菱形玻璃</translation>
    </message>
    <message>
        <source>Queen of clubs</source>
        <comment>layer</comment>
        <translation>梅花 Q</translation>
    </message>
    <message>
        <source>Queen of diamonds</source>
        <comment>layer</comment>
        <translation>方塊 Q</translation>
    </message>
    <message>
        <source>Queen of hearts</source>
        <comment>layer</comment>
        <translation>紅心 Q</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>小聲</translation>
    </message>
    <message>
        <source>Quilt</source>
        <comment>layer</comment>
        <translation>拼布</translation>
    </message>
    <message>
        <source>Quilted casino cloth, with a suit woven into each lozenge.</source>
        <translation>賭場的菱格桌布，每一格都織著一種花色。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Quit the game?</source>
        <translation>要結束遊戲嗎？</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>avatars</comment>
        <translation>兔</translation>
    </message>
    <message>
        <source>Rainbow foil shifts as the card turns.</source>
        <translation>牌一轉，七彩光澤跟著變。</translation>
    </message>
    <message>
        <source>Rainfall</source>
        <comment>effects</comment>
        <translation>紙牌雨</translation>
    </message>
    <message>
        <source>Raised high, held, and slammed down.</source>
        <translation>高高舉起，停一下，用力摔下。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>排位賽</translation>
    </message>
    <message>
        <source>Ranked  ·  {rules}</source>
        <translation>排位賽  ·  {rules}</translation>
    </message>
    <message>
        <source>Ranked by all coins ever earned, so spending them costs no place.</source>
        <translation>依累計獲得的金幣排名，花掉金幣不影響名次。</translation>
    </message>
    <message>
        <source>Rat</source>
        <comment>avatars</comment>
        <translation>鼠</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>這個磁碟是唯讀的</translation>
    </message>
    <message>
        <source>Reading the photos</source>
        <translation>正在讀取相片</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>正在讀取圖片</translation>
    </message>
    <message>
        <source>Reading the record</source>
        <translation>正在讀取牌譜</translation>
    </message>
    <message>
        <source>Reading the sound</source>
        <translation>正在讀取聲音</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備好了</translation>
    </message>
    <message>
        <source>Ready for the next deal</source>
        <translation>準備好下一局</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>可以上桌了</translation>
    </message>
    <message>
        <source>Ready: {names}</source>
        <translation>已準備：{names}</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Recent deals reviewed: {done} of {total}</source>
        <translation>最近的牌局已覆盤 {done} / {total}</translation>
    </message>
    <message>
        <source>Records (*.json *.jsonl);;All files (*)</source>
        <translation>牌譜 (*.json *.jsonl);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>救回草稿</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Red cloth</source>
        <comment>layer</comment>
        <translation>紅花布</translation>
    </message>
    <message>
        <source>Red envelope</source>
        <comment>effects</comment>
        <translation>紅包</translation>
    </message>
    <message>
        <source>Red lanterns rise into the night.</source>
        <translation>紅燈籠升上夜空。</translation>
    </message>
    <message>
        <source>Red silk</source>
        <comment>backgrounds</comment>
        <translation>紅綢</translation>
    </message>
    <message>
        <source>Red window flowers, cut like lace and backed with tinted paper.</source>
        <translation>紅色窗花，剪得像蕾絲一樣細，襯著彩紙。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>常客</translation>
    </message>
    <message>
        <source>Reload a file</source>
        <translation>重新載入檔案</translation>
    </message>
    <message>
        <source>Reloaded {file}</source>
        <translation>已重新載入 {file}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再來一場</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove a photo</source>
        <translation>移除相片</translation>
    </message>
    <message>
        <source>Remove from an effect</source>
        <translation>移除特效元素</translation>
    </message>
    <message>
        <source>Remove it?</source>
        <translation>要移除嗎？</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>請 {name} 離開</translation>
    </message>
    <message>
        <source>Remove {name} from the room</source>
        <translation>請{name}離開房間</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Rename the profile</source>
        <translation>重新命名玩家檔案</translation>
    </message>
    <message>
        <source>Rename the skin</source>
        <translation>重新命名造型</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重新命名…</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>調整圖層順序</translation>
    </message>
    <message>
        <source>Repeat the index in the far corner</source>
        <translation>對角也放上角標</translation>
    </message>
    <message>
        <source>Replace a picture</source>
        <translation>更換圖片</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Replace the picture…</source>
        <translation>更換圖片…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>play it again</comment>
        <translation>重打</translation>
    </message>
    <message>
        <source>Replay this &amp;deal</source>
        <translation>重打這局(&amp;D)</translation>
    </message>
    <message>
        <source>Replay this deal</source>
        <translation>重打這局</translation>
    </message>
    <message>
        <source>Replay this deal?</source>
        <translation>要重打這局嗎？</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>還原備份</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在還原</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Review my play</source>
        <translation>檢討我的打法</translation>
    </message>
    <message>
        <source>Review the rest</source>
        <translation>覆盤其餘的局</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>effects</comment>
        <translation>彩帶</translation>
    </message>
    <message>
        <source>Ribbon spread</source>
        <comment>effects</comment>
        <translation>緞帶展牌</translation>
    </message>
    <message>
        <source>Riffle</source>
        <comment>effects</comment>
        <translation>交錯洗牌</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>text</comment>
        <translation>靠右</translation>
    </message>
    <message>
        <source>Rim</source>
        <comment>layer</comment>
        <translation>外緣</translation>
    </message>
    <message>
        <source>Rings spread as on a still pond.</source>
        <translation>像平靜的池水泛起一圈圈波紋。</translation>
    </message>
    <message>
        <source>Ripple</source>
        <comment>effects</comment>
        <translation>漣漪</translation>
    </message>
    <message>
        <source>Riven slate flags, laid in courses.</source>
        <translation>劈開的石板，一排排鋪成。</translation>
    </message>
    <message>
        <source>Robbed! And by an amateur!</source>
        <translation>竟敢搶到俺頭上！</translation>
    </message>
    <message>
        <source>Rocket</source>
        <comment>effects</comment>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Rockets climb and bloom.</source>
        <translation>煙火升空綻放。</translation>
    </message>
    <message>
        <source>Rolled up, tied with a ribbon, and sent.</source>
        <translation>捲起來，繫上緞帶送出去。</translation>
    </message>
    <message>
        <source>Roman</source>
        <comment>numbers</comment>
        <translation>羅馬數字</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>房間代碼</translation>
    </message>
    <message>
        <source>Rooster</source>
        <comment>avatars</comment>
        <translation>公雞</translation>
    </message>
    <message>
        <source>Roped, bunched, and hauled in.</source>
        <translation>套住、收緊，一把拉回來。</translation>
    </message>
    <message>
        <source>Rose tiles</source>
        <comment>layer</comment>
        <translation>玫瑰花磚</translation>
    </message>
    <message>
        <source>Rose window</source>
        <comment>layer</comment>
        <translation>玫瑰窗</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>花形</translation>
    </message>
    <message>
        <source>Rosewood</source>
        <comment>backgrounds</comment>
        <translation>花梨木</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Round and glossy, like balloons.</source>
        <translation>又圓又亮，像氣球。</translation>
    </message>
    <message>
        <source>Round and round, and down the drain.</source>
        <translation>轉呀轉，被捲進排水孔。</translation>
    </message>
    <message>
        <source>Round gradient</source>
        <translation>放射狀漸層</translation>
    </message>
    <message>
        <source>Round lamps, as on a station's departure board.</source>
        <translation>一顆顆圓燈，像車站的時刻看板。</translation>
    </message>
    <message>
        <source>Round lantern</source>
        <comment>layer</comment>
        <translation>圓燈籠</translation>
    </message>
    <message>
        <source>Round robin</source>
        <comment>effects</comment>
        <translation>輪流發牌</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>圓角矩形</translation>
    </message>
    <message>
        <source>Rounded</source>
        <comment>numbers</comment>
        <translation>圓體</translation>
    </message>
    <message>
        <source>Roundel</source>
        <comment>numbers</comment>
        <translation>圓標</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Ruby Lion</source>
        <translation>紅醒獅</translation>
    </message>
    <message>
        <source>Ruby border</source>
        <comment>layer</comment>
        <translation>寶石紅邊飾</translation>
    </message>
    <message>
        <source>Ruby wall</source>
        <comment>layer</comment>
        <translation>寶石紅牆</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Run the Clubs</source>
        <translation>梅花連發</translation>
    </message>
    <message>
        <source>Rune ring</source>
        <comment>effects</comment>
        <translation>魔法陣</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>急衝</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>速度(&amp;P)</translation>
    </message>
    <message>
        <source>Saddle up. It’s a Pig drive!</source>
        <translation>上馬，拱豬去！</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>飽和度</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>Save a blank card as PNG…</source>
        <translation>把空白牌存成 PNG…</translation>
    </message>
    <message>
        <source>Save a blank card as SVG…</source>
        <translation>把空白牌存成 SVG…</translation>
    </message>
    <message>
        <source>Save a file for another program, and see it reload here whenever it changes</source>
        <translation>存成檔案給別的程式編輯，每次變更都會在這裡重新載入</translation>
    </message>
    <message>
        <source>Save as a favourite…</source>
        <translation>存到我的最愛…</translation>
    </message>
    <message>
        <source>Save for another program</source>
        <translation>存給別的程式編輯</translation>
    </message>
    <message>
        <source>Save the Five</source>
        <translation>小牌是寶</translation>
    </message>
    <message>
        <source>Save the Sheep</source>
        <translation>保住羊</translation>
    </message>
    <message>
        <source>Save the skin</source>
        <translation>儲存造型</translation>
    </message>
    <message>
        <source>Save this layer as PNG…</source>
        <translation>把這個圖層存成 PNG…</translation>
    </message>
    <message>
        <source>Save this layer as SVG…</source>
        <translation>把這個圖層存成 SVG…</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>以其他名稱儲存…</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>要儲存變更嗎？</translation>
    </message>
    <message>
        <source>Save your high diamonds until the Sheep comes out.</source>
        <translation>把大方塊留到羊出現的時候。</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <translation>已儲存 {file}</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在儲存</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>說話</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>說句話</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>魚鱗</translation>
    </message>
    <message>
        <source>Scatter</source>
        <comment>effects</comment>
        <translation>四散</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>計分表</translation>
    </message>
    <message>
        <source>Score, without exposing</source>
        <translation>得分（不計亮牌）</translation>
    </message>
    <message>
        <source>Scores add up from deal to deal. The match ends when a deal leaves a side at {total} or below.</source>
        <translation>每局的分數會累計。某局打完，有一隊跌到 {total} 或更低，這場就結束。</translation>
    </message>
    <message>
        <source>Scores add up from deal to deal. The match ends when a deal leaves anyone at {total} or below.</source>
        <translation>每局的分數會累計。某局打完，有人跌到 {total} 或更低，這場就結束。</translation>
    </message>
    <message>
        <source>Scores are final: finish</source>
        <translation>分數已定：直接打完</translation>
    </message>
    <message>
        <source>Scores of the last {count} deals</source>
        <translation>最近 {count} 局的得分</translation>
    </message>
    <message>
        <source>Scoring cards still out</source>
        <translation>還沒被吃走的分牌</translation>
    </message>
    <message>
        <source>Script</source>
        <comment>numbers</comment>
        <translation>花體</translation>
    </message>
    <message>
        <source>Scroll</source>
        <comment>effects</comment>
        <translation>卷軸</translation>
    </message>
    <message>
        <source>Sea</source>
        <comment>layer</comment>
        <translation>海</translation>
    </message>
    <message>
        <source>Seal</source>
        <comment>suits</comment>
        <translation>篆刻</translation>
    </message>
    <message>
        <source>Seal stamp</source>
        <comment>effects</comment>
        <translation>蓋印</translation>
    </message>
    <message>
        <source>Sealed in a 紅包, and handed over.</source>
        <translation>包進紅包，雙手奉上。</translation>
    </message>
    <message>
        <source>Seascape</source>
        <comment>layer</comment>
        <translation>海景</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>Seat a computer</source>
        <translation>換電腦上場</translation>
    </message>
    <message>
        <source>Seated</source>
        <translation>已入座</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>第二名</translation>
    </message>
    <message>
        <source>See how Expert did</source>
        <translation>看看專家怎麼打</translation>
    </message>
    <message>
        <source>See the rules</source>
        <translation>查看規則</translation>
    </message>
    <message>
        <source>See who is winning the trick: the Sheep is for your partner, and the Pig for the other side.</source>
        <translation>先看這墩誰最大：羊給對家，豬給對手。</translation>
    </message>
    <message>
        <source>Seize the Lead</source>
        <translation>先發制人</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選取</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全選</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選取項目</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>下移一層</translation>
    </message>
    <message>
        <source>Send in the Pig</source>
        <translation>放豬出欄</translation>
    </message>
    <message>
        <source>Send to the back</source>
        <translation>移到最下層</translation>
    </message>
    <message>
        <source>Serif</source>
        <comment>numbers</comment>
        <translation>襯線體</translation>
    </message>
    <message>
        <source>Server…</source>
        <translation>伺服器…</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>歸位</translation>
    </message>
    <message>
        <source>Seven segment</source>
        <comment>numbers</comment>
        <translation>七段顯示</translation>
    </message>
    <message>
        <source>Several cards</source>
        <translation>多張牌</translation>
    </message>
    <message>
        <source>Shaded with swelling lines, as on a banknote.</source>
        <translation>用粗細變化的線條表現明暗，像鈔票。</translation>
    </message>
    <message>
        <source>Shadow puppet</source>
        <comment>designs</comment>
        <translation>皮影戲</translation>
    </message>
    <message>
        <source>Shadow puppet</source>
        <comment>skins</comment>
        <translation>皮影戲</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>裂片</translation>
    </message>
    <message>
        <source>Shared by {count} cards</source>
        <translation>{count} 張牌共用</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Shatter</source>
        <comment>effects</comment>
        <translation>碎裂</translation>
    </message>
    <message>
        <source>Shed the Ace</source>
        <translation>先甩大牌</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>Sheep</source>
        <comment>flourishes</comment>
        <translation>羊</translation>
    </message>
    <message>
        <source>Sheep</source>
        <comment>layer</comment>
        <translation>羊</translation>
    </message>
    <message>
        <source>Sheep changes colour</source>
        <translation>豬羊變色（羊）</translation>
    </message>
    <message>
        <source>Sheep effects</source>
        <translation>吃羊特效</translation>
    </message>
    <message>
        <source>Sheep jump</source>
        <comment>effects</comment>
        <translation>數羊</translation>
    </message>
    <message>
        <source>Sheep taken</source>
        <translation>吃到羊了</translation>
    </message>
    <message>
        <source>Sheep taken ({percent}%)</source>
        <translation>吃到羊（{percent}%）</translation>
    </message>
    <message>
        <source>Sheep, but no Pig</source>
        <translation>要羊不要豬</translation>
    </message>
    <message>
        <source>Sheep? Did someone say Sheep?</source>
        <translation>羊？誰說有羊？</translation>
    </message>
    <message>
        <source>Shell inlay and gold dust on black lacquer, in a cinnabar rim.</source>
        <translation>黑漆上嵌螺鈿、灑金粉，外圍一圈朱紅。</translation>
    </message>
    <message>
        <source>Shepherd</source>
        <translation>牧羊人</translation>
    </message>
    <message>
        <source>Shift ranks left</source>
        <translation>點數左移</translation>
    </message>
    <message>
        <source>Shift ranks right</source>
        <translation>點數右移</translation>
    </message>
    <message>
        <source>Shine</source>
        <comment>effects</comment>
        <translation>閃光</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <comment>effects</comment>
        <translation>衝擊波</translation>
    </message>
    <message>
        <source>Show a hand</source>
        <translation>顯示手牌</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>顯示提示</translation>
    </message>
    <message>
        <source>Show every card in m&amp;y design</source>
        <translation>所有的牌都用我的牌面(&amp;Y)</translation>
    </message>
    <message>
        <source>Show or hide a layer</source>
        <translation>顯示或隱藏圖層</translation>
    </message>
    <message>
        <source>Show what people say</source>
        <translation>顯示大家說的話</translation>
    </message>
    <message>
        <source>Shown on</source>
        <translation>顯示於</translation>
    </message>
    <message>
        <source>Shut the Door</source>
        <translation>先關上門</translation>
    </message>
    <message>
        <source>Side {points}</source>
        <translation>全隊 {points}</translation>
    </message>
    <message>
        <source>Side, match {points}</source>
        <translation>全隊本場 {points}</translation>
    </message>
    <message>
        <source>Side, this deal {points}</source>
        <translation>全隊本局 {points}</translation>
    </message>
    <message>
        <source>Side, total</source>
        <translation>全隊總計</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>分隊</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>側移</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>歪斜</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>實力</translation>
    </message>
    <message>
        <source>Skim</source>
        <comment>effects</comment>
        <translation>打水漂</translation>
    </message>
    <message>
        <source>Skin studio</source>
        <translation>造型工作室</translation>
    </message>
    <message>
        <source>Skins</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>Skins and decks ({patterns});;All files (*)</source>
        <translation>造型與牌組 ({patterns});;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Skins that you replace or remove are kept here. There are none yet.</source>
        <translation>被取代或移除的造型會保留在這裡。目前還沒有。</translation>
    </message>
    <message>
        <source>Skipped across the table like a flat stone.</source>
        <translation>像扁石頭一樣跳過桌面。</translation>
    </message>
    <message>
        <source>Sky</source>
        <comment>layer</comment>
        <translation>天空</translation>
    </message>
    <message>
        <source>Slab</source>
        <comment>layer</comment>
        <translation>玉板</translation>
    </message>
    <message>
        <source>Slab</source>
        <comment>numbers</comment>
        <translation>粗襯線</translation>
    </message>
    <message>
        <source>Slam</source>
        <comment>effects</comment>
        <translation>重摔</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>backgrounds</comment>
        <translation>石板</translation>
    </message>
    <message>
        <source>Sleepy Bao</source>
        <translation>瞌睡寶</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <comment>effects</comment>
        <translation>彈弓</translation>
    </message>
    <message>
        <source>Slips under every trick</source>
        <translation>墩墩都閃得過</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>減速</translation>
    </message>
    <message>
        <source>Slubbed indigo cotton, stitched with waves.</source>
        <translation>帶竹節紋的藍染棉布，繡著波浪。</translation>
    </message>
    <message>
        <source>Small parts</source>
        <comment>layer</comment>
        <translation>小零件</translation>
    </message>
    <message>
        <source>Smashed like glass, and mended on arrival.</source>
        <translation>像玻璃一樣碎掉，到了再拼回來。</translation>
    </message>
    <message>
        <source>Smears</source>
        <comment>layer</comment>
        <translation>擦痕</translation>
    </message>
    <message>
        <source>Smoke</source>
        <comment>effects</comment>
        <translation>煙霧</translation>
    </message>
    <message>
        <source>Smoke billows and curls from behind the card.</source>
        <translation>煙從牌後裊裊翻騰而出。</translation>
    </message>
    <message>
        <source>Smoked bamboo slats, bound with dark thread.</source>
        <translation>燻過的竹片，用深色的線編起來。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>avatars</comment>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>貼齊</translation>
    </message>
    <message>
        <source>Snow</source>
        <comment>effects</comment>
        <translation>飄雪</translation>
    </message>
    <message>
        <source>So far, {prize} is going to your side.</source>
        <translation>照目前看，{prize}歸你們這一方。</translation>
    </message>
    <message>
        <source>So&amp;rt the hand</source>
        <translation>手牌排序(&amp;R)</translation>
    </message>
    <message>
        <source>Socket</source>
        <comment>layer</comment>
        <translation>插座</translation>
    </message>
    <message>
        <source>Soft, fat and bouncy, like piped icing.</source>
        <translation>軟軟胖胖又有彈性，像擠出來的糖霜。</translation>
    </message>
    <message>
        <source>Softly draped damask, woven with clouds and roundels.</source>
        <translation>柔柔垂落的錦緞，織著雲紋和團花。</translation>
    </message>
    <message>
        <source>Solder mask</source>
        <comment>layer</comment>
        <translation>防焊層</translation>
    </message>
    <message>
        <source>Solid pieces with bridges between them, as on a crate.</source>
        <translation>實心色塊之間留著斷口，像木箱上的標記。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已破解</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>破解了！</translation>
    </message>
    <message>
        <source>Solved! +{coins} coins</source>
        <translation>破解了！+{coins} 金幣</translation>
    </message>
    <message>
        <source>Some photos were left out</source>
        <translation>有些相片沒能放上去</translation>
    </message>
    <message>
        <source>Someone after you must beat {card}, so you cannot take the trick.</source>
        <translation>後面一定有人得出比 {card} 大的牌，你不會吃到這一墩。</translation>
    </message>
    <message>
        <source>Someone is likely to have to beat {card} and take the trick.</source>
        <translation>多半有人得壓過 {card}，吃下這一墩。</translation>
    </message>
    <message>
        <source>Someone is sitting there.</source>
        <translation>那個座位有人了。</translation>
    </message>
    <message>
        <source>Someone may still beat {prize} with {others}.</source>
        <translation>外面還有 {others} 能吃{prize}。</translation>
    </message>
    <message>
        <source>Something to unlock!</source>
        <translation>有東西可以解鎖！</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>發生錯誤</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Sounds ({patterns});;All files (*)</source>
        <translation>聲音 ({patterns});;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Space chooses a card. Enter: {offer}.</source>
        <translation>按空白鍵選牌。Enter：{offer}。</translation>
    </message>
    <message>
        <source>Sparks</source>
        <comment>effects</comment>
        <translation>火花</translation>
    </message>
    <message>
        <source>Special delivery!</source>
        <translation>限時專送！</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Spend a middle club and keep ♣5 to slip under West's ♣6; the Transformer can then go on a trick of theirs.</source>
        <translation>先出中間的梅花，留 ♣5 躲過西家的 ♣6，變壓器就能丟給別家。</translation>
    </message>
    <message>
        <source>Spend high cards on safe tricks, and keep low ones for when the others begin to discard.</source>
        <translation>大牌趁安全的墩出掉，小牌留到別家開始墊牌的時候。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>effects</comment>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Spiral</source>
        <comment>effects</comment>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Splash</source>
        <comment>effects</comment>
        <translation>水花</translation>
    </message>
    <message>
        <source>Spoil the Party</source>
        <translation>壞人好事</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>程咬金</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <comment>effects</comment>
        <translation>聚光燈</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>擴散角度</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>彈簧</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>小圖</translation>
    </message>
    <message>
        <source>Square shoulders and heavy slab serifs, like wood type.</source>
        <translation>方正的肩線和厚重的襯線，像木活字。</translation>
    </message>
    <message>
        <source>Squares</source>
        <comment>layer</comment>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Sssit. The lesson begins.</source>
        <translation>嘶……坐好，上課了。</translation>
    </message>
    <message>
        <source>Stack</source>
        <comment>effects</comment>
        <translation>疊牌</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <comment>designs</comment>
        <translation>彩繪玻璃</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <comment>skins</comment>
        <translation>彩繪玻璃</translation>
    </message>
    <message>
        <source>Stamped from carved stone, with the bends of seal script.</source>
        <translation>石章蓋出的印，帶著篆書的曲折。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Starburst</source>
        <comment>effects</comment>
        <translation>星芒</translation>
    </message>
    <message>
        <source>Stars</source>
        <comment>effects</comment>
        <translation>眼冒金星</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>要開始新遊戲嗎？</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>從頭開始</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起點範本</translation>
    </message>
    <message>
        <source>Start from the present one</source>
        <translation>從目前的圖開始</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>現在開始</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>從頭再來</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>開始這一場</translation>
    </message>
    <message>
        <source>Start this table again?</source>
        <translation>這一桌要重新開始嗎？</translation>
    </message>
    <message>
        <source>Starting the game with {name}…</source>
        <translation>正在以「{name}」啟動遊戲…</translation>
    </message>
    <message>
        <source>Starting the server…</source>
        <translation>正在啟動伺服器…</translation>
    </message>
    <message>
        <source>Static</source>
        <comment>effects</comment>
        <translation>靜電</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Statistics and history</source>
        <translation>統計與紀錄</translation>
    </message>
    <message>
        <source>Statuettes, pierced discs and cloud scrolls, carved on a slab of dark green stone.</source>
        <translation>墨綠玉板上，雕著玉人、玉璧和雲紋。</translation>
    </message>
    <message>
        <source>Stay out of hearts</source>
        <translation>不吃紅心</translation>
    </message>
    <message>
        <source>Stay under a trick that holds hearts, and lose your high ones while someone else is winning.</source>
        <translation>有紅心的墩要躲，大紅心要趁別人贏墩時出掉。</translation>
    </message>
    <message>
        <source>Stay under in a trick of hearts, and give high hearts away when you cannot follow suit.</source>
        <translation>打紅心時出小牌躲開；缺門時，把大紅心送給別人。</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>等速</translation>
    </message>
    <message>
        <source>Steel on flint, from both lower corners.</source>
        <translation>下方兩角像打火石般迸出火花。</translation>
    </message>
    <message>
        <source>Stencil</source>
        <comment>numbers</comment>
        <translation>噴漆模板</translation>
    </message>
    <message>
        <source>Stencil</source>
        <comment>suits</comment>
        <translation>噴漆模板</translation>
    </message>
    <message>
        <source>Step away</source>
        <translation>暫時離開</translation>
    </message>
    <message>
        <source>Step away from the room?</source>
        <translation>要暫時離開房間嗎？</translation>
    </message>
    <message>
        <source>Still &amp;out</source>
        <translation>剩餘分牌(&amp;O)</translation>
    </message>
    <message>
        <source>Still locked: {parts}.</source>
        <translation>尚未解鎖：{parts}。</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <translation>還缺：{cards}。</translation>
    </message>
    <message>
        <source>Stitched</source>
        <comment>suits</comment>
        <translation>布貼</translation>
    </message>
    <message>
        <source>Stop All Hearts</source>
        <translation>阻止收全紅</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>停止當主機</translation>
    </message>
    <message>
        <source>Stopping the server…</source>
        <translation>正在停止伺服器…</translation>
    </message>
    <message>
        <source>Strapped to a rocket.</source>
        <translation>綁上火箭發射。</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <comment>layer</comment>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連續天數</translation>
    </message>
    <message>
        <source>Stretches, flops and wobbles.</source>
        <translation>拉長、落下，晃個不停。</translation>
    </message>
    <message>
        <source>Strings of red lanterns over the roofs of the old town.</source>
        <translation>一串串紅燈籠，掛在老街的屋頂上。</translation>
    </message>
    <message>
        <source>Striped and swirled like boiled sweets.</source>
        <translation>有條紋、有漩渦，像一顆顆硬糖。</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>條紋</translation>
    </message>
    <message>
        <source>Strong opponents</source>
        <translation>對手較強</translation>
    </message>
    <message>
        <source>Struck like medals, with a raised rim and a ring of beads.</source>
        <translation>像獎章一樣壓鑄，有凸起的邊和一圈珠紋。</translation>
    </message>
    <message>
        <source>Struck through a well-inked ribbon.</source>
        <translation>透過墨色飽滿的色帶敲出來。</translation>
    </message>
    <message>
        <source>Sucked up, with a stretch.</source>
        <translation>拉得長長的，被吸走了。</translation>
    </message>
    <message>
        <source>Suit</source>
        <translation>花色</translation>
    </message>
    <message>
        <source>Suit's ink</source>
        <translation>花色的墨色</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>花色</translation>
    </message>
    <message>
        <source>Suits and
numbers</source>
        <translation>花色數字</translation>
    </message>
    <message>
        <source>Suits and numbers do not apply to “{name}”: its cards are finished pictures.</source>
        <translation>「{name}」的牌是現成的圖片，不套用花色和數字。</translation>
    </message>
    <message>
        <source>Suits and numbers take the inks of the design. The ready-made ones are under Mix.</source>
        <translation>花色和數字會套用牌面的墨色。現成的在「搭配」裡。</translation>
    </message>
    <message>
        <source>Summer grass from above, with clover and a few daisies.</source>
        <translation>俯看夏日的草地，有酢漿草和幾朵雛菊。</translation>
    </message>
    <message>
        <source>Sun</source>
        <comment>layer</comment>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>光芒</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <comment>layer</comment>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>Sunk clouds</source>
        <comment>layer</comment>
        <translation>陰刻雲紋</translation>
    </message>
    <message>
        <source>Sunk disc</source>
        <comment>layer</comment>
        <translation>陰刻玉璧</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>隨機搭配</translation>
    </message>
    <message>
        <source>Suzhou</source>
        <comment>numbers</comment>
        <translation>蘇州碼子</translation>
    </message>
    <message>
        <source>Swap photos</source>
        <translation>對調相片</translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>effects</comment>
        <translation>掃牌</translation>
    </message>
    <message>
        <source>Switch to another profile first.</source>
        <translation>請先切換到別的玩家檔案。</translation>
    </message>
    <message>
        <source>Table won</source>
        <translation>已過關</translation>
    </message>
    <message>
        <source>Table {number}  ·  {name}</source>
        <translation>第 {number} 桌  ·  {name}</translation>
    </message>
    <message>
        <source>Table {number} is unfinished</source>
        <translation>第 {number} 桌未完成</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>收牌</translation>
    </message>
    <message>
        <source>Take It and Run</source>
        <translation>見好就收</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>初次上桌</translation>
    </message>
    <message>
        <source>Take all 13 hearts.</source>
        <translation>吃下全部 13 張紅心。</translation>
    </message>
    <message>
        <source>Take all 16 scoring cards.</source>
        <translation>吃下全部 16 張分牌。</translation>
    </message>
    <message>
        <source>Take both the Sheep, ♦J, and the Transformer, ♣10.</source>
        <translation>羊（♦J）和變壓器（♣10）都要吃到。</translation>
    </message>
    <message>
        <source>Take effects</source>
        <translation>收牌特效</translation>
    </message>
    <message>
        <source>Take just the Sheep and the Transformer.</source>
        <translation>只吃到羊和變壓器。</translation>
    </message>
    <message>
        <source>Take no scoring card.</source>
        <translation>一張分牌都沒吃到。</translation>
    </message>
    <message>
        <source>Take none of the hearts that are left.</source>
        <translation>剩下的紅心一張都不要吃。</translation>
    </message>
    <message>
        <source>Take the Pig and still win.</source>
        <translation>吃到豬還是贏了。</translation>
    </message>
    <message>
        <source>Take the Sheep at once, then give up the lead with ♠10: East has only top spades left, and keeps the Pig.</source>
        <translation>立刻收下羊，再用 ♠10 脫手：東家只剩大黑桃，豬只能自己吃。</translation>
    </message>
    <message>
        <source>Take the Sheep once</source>
        <translation>吃到一次羊</translation>
    </message>
    <message>
        <source>Take the Sheep twice</source>
        <translation>吃到兩次羊</translation>
    </message>
    <message>
        <source>Take the Sheep, ♦J, and do not take the Pig, ♠Q.</source>
        <translation>吃到羊（♦J），而且不吃到豬（♠Q）。</translation>
    </message>
    <message>
        <source>Take the Sheep, ♦J.</source>
        <translation>吃到羊（♦J）。</translation>
    </message>
    <message>
        <source>Take the Sheep.</source>
        <translation>吃到羊。</translation>
    </message>
    <message>
        <source>Take the Transformer and nothing else.</source>
        <translation>只吃到變壓器。</translation>
    </message>
    <message>
        <source>Take the Transformer when your score is good, and dodge it when your score is bad.</source>
        <translation>分數是正的就吃變壓器，是負的就躲開。</translation>
    </message>
    <message>
        <source>Take the Transformer, ♣10, and no other scoring card: alone it is +50.</source>
        <translation>吃到變壓器（♣10），不吃其他分牌：單收是 +50。</translation>
    </message>
    <message>
        <source>Take the one heart that a rival needed for All Hearts.</source>
        <translation>吃下對手收全紅所差的那一張紅心。</translation>
    </message>
    <message>
        <source>Take your place on the board</source>
        <translation>在排行榜上佔一席之地</translation>
    </message>
    <message>
        <source>Takes his tricks early</source>
        <translation>開局先搶墩</translation>
    </message>
    <message>
        <source>Takes the trick</source>
        <translation>吃下這墩</translation>
    </message>
    <message>
        <source>Tall and narrow, with straight sides, as on a poster.</source>
        <translation>又高又窄，兩側筆直，像海報上的字。</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>layer</comment>
        <translation>同心圓</translation>
    </message>
    <message>
        <source>Tea house</source>
        <comment>backgrounds</comment>
        <translation>茶館</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>教我玩</translation>
    </message>
    <message>
        <source>Teal cloth</source>
        <comment>layer</comment>
        <translation>青綠花布</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>謝謝你來玩！</translation>
    </message>
    <message>
        <source>Thanks for that!</source>
        <translation>多謝啦！</translation>
    </message>
    <message>
        <source>That brought in no hearts. While the lead is yours, lead one that nobody can beat.</source>
        <translation>這樣吃不到紅心。趁現在由你先出，出一張沒人壓得過的紅心。</translation>
    </message>
    <message>
        <source>That card cannot be exposed.</source>
        <translation>這張牌不能亮。</translation>
    </message>
    <message>
        <source>That card cost your partner nothing.</source>
        <translation>這張牌不會讓對家扣分。</translation>
    </message>
    <message>
        <source>That card has already been played.</source>
        <translation>那張牌已經出過了。</translation>
    </message>
    <message>
        <source>That daily deal cannot be played</source>
        <translation>無法進行那天的每日一局</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>無法完成</translation>
    </message>
    <message>
        <source>That did not work. Try again.</source>
        <translation>沒有成功，請再試一次。</translation>
    </message>
    <message>
        <source>That goes too far: {cause}</source>
        <translation>超出限制了：{cause}</translation>
    </message>
    <message>
        <source>That is a room’s code. Pick its host too, or paste the whole invitation.</source>
        <translation>這是房間代碼。請再選它的主機，或貼上完整的邀請。</translation>
    </message>
    <message>
        <source>That is a very odd sheep.</source>
        <translation>這隻羊長得好奇怪。</translation>
    </message>
    <message>
        <source>That is allowed too, and it lost the trick. Would even an ace lose? Try ♠A.</source>
        <translation>這樣出也可以，只是沒吃到。連 A 也會輸嗎？試試 ♠A。</translation>
    </message>
    <message>
        <source>That is allowed, but look at your diamonds: nobody can beat your Sheep. Double it!</source>
        <translation>不亮也可以，不過看看你的方塊：沒有人壓得過你的羊。讓牠加倍吧！</translation>
    </message>
    <message>
        <source>That is not an invitation. One starts with GONGZHU-, or is the link to a room.</source>
        <translation>這不是邀請。邀請以 GONGZHU- 開頭，或是房間的連結。</translation>
    </message>
    <message>
        <source>That makes twelve. Your score looks dreadful, but only one heart is left.</source>
        <translation>十二張了。分數看起來很慘，但只剩最後一張紅心。</translation>
    </message>
    <message>
        <source>That must wait until the match is over.</source>
        <translation>要等這一場結束才行。</translation>
    </message>
    <message>
        <source>That name cannot be used. Try another.</source>
        <translation>這個名字不能用，請換一個。</translation>
    </message>
    <message>
        <source>That person is not in the room.</source>
        <translation>這個人不在房間裡。</translation>
    </message>
    <message>
        <source>That trick was worth nothing, and you still have your ace.</source>
        <translation>那墩沒有分，而你的 A 還在。</translation>
    </message>
    <message>
        <source>The &amp;tour…</source>
        <translation>巡迴賽(&amp;T)…</translation>
    </message>
    <message>
        <source>The Academy</source>
        <translation>書院</translation>
    </message>
    <message>
        <source>The Bamboo Grove</source>
        <translation>竹林</translation>
    </message>
    <message>
        <source>The Coaching Inn</source>
        <translation>驛站</translation>
    </message>
    <message>
        <source>The Decoy</source>
        <translation>調虎離山</translation>
    </message>
    <message>
        <source>The French suits, full and finely pointed.</source>
        <translation>法式花色，飽滿而尖角俐落。</translation>
    </message>
    <message>
        <source>The Lantern Festival</source>
        <translation>元宵燈會</translation>
    </message>
    <message>
        <source>The Last Word</source>
        <translation>金蟬脫殼</translation>
    </message>
    <message>
        <source>The Long Way Home</source>
        <translation>繞路回家</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>青草地</translation>
    </message>
    <message>
        <source>The Milky Way and a thin moon, over a line of firs.</source>
        <translation>銀河與一彎新月，掛在一排杉樹上方。</translation>
    </message>
    <message>
        <source>The Misty Peak</source>
        <translation>雲霧峰</translation>
    </message>
    <message>
        <source>The Monkey King, with his golden circlet and staff.</source>
        <translation>頭戴金箍、手拿金箍棒的美猴王。</translation>
    </message>
    <message>
        <source>The Night Market</source>
        <translation>夜市</translation>
    </message>
    <message>
        <source>The Old Barn</source>
        <translation>老穀倉</translation>
    </message>
    <message>
        <source>The Opera House</source>
        <translation>戲園</translation>
    </message>
    <message>
        <source>The Pig</source>
        <translation>當豬</translation>
    </message>
    <message>
        <source>The Pig</source>
        <comment>the card</comment>
        <translation>豬</translation>
    </message>
    <message>
        <source>The Pig is captured.</source>
        <translation>豬被吃走了。</translation>
    </message>
    <message>
        <source>The Pig is ♠Q. Do not win the trick that it falls in.</source>
        <translation>豬是 ♠Q。別吃下有豬的那一墩。</translation>
    </message>
    <message>
        <source>The Pig keeps North off lead and draws West's only spade, so West must throw a heart on the first trick that East loses.</source>
        <translation>出豬讓北家無法上手，又引出西家唯一的黑桃；東家一輸墩，西家就只能墊紅心。</translation>
    </message>
    <message>
        <source>The Pig was the highest spade, so you took it yourself: −100.</source>
        <translation>豬是這墩最大的黑桃，所以你自己吃回來了：−100。</translation>
    </message>
    <message>
        <source>The Pig went to the other side: −100 for them.</source>
        <translation>豬到了對手那邊：他們 −100。</translation>
    </message>
    <message>
        <source>The Pig: {points}</source>
        <translation>豬：{points}</translation>
    </message>
    <message>
        <source>The Queen's Question</source>
        <translation>左右為難</translation>
    </message>
    <message>
        <source>The Right Club</source>
        <translation>四選一</translation>
    </message>
    <message>
        <source>The Rooftop</source>
        <translation>屋頂</translation>
    </message>
    <message>
        <source>The Sheep</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>The Sheep is already the top diamond and needs no guard; you need the low clubs, to get off lead before North throws the Pig.</source>
        <translation>羊已是最大的方塊，不必保護；要留的是小梅花，好在北家墊豬之前脫手。</translation>
    </message>
    <message>
        <source>The Sheep is captured.</source>
        <translation>羊被吃走了。</translation>
    </message>
    <message>
        <source>The Sheep is yours: +100.</source>
        <translation>羊是你的了：+100。</translation>
    </message>
    <message>
        <source>The Sheep is ♦J. Win the trick that it falls in.</source>
        <translation>羊是 ♦J。吃下有羊的那一墩。</translation>
    </message>
    <message>
        <source>The Sheep scores nothing while it is in your hand. Lead it: nobody can beat it.</source>
        <translation>羊留在手上不算分。出羊吧，沒有人壓得過。</translation>
    </message>
    <message>
        <source>The Sheep was the highest diamond, so the player on your right kept it: +100 to them.</source>
        <translation>羊是最大的方塊，右邊的玩家把牠帶走了，加 100 分。</translation>
    </message>
    <message>
        <source>The Sheep would win East's last lead, ♦9, and a heart with it, so it is the card to throw.</source>
        <translation>羊會吃下東家最後出的 ♦9，還帶進一張紅心，所以該墊的是羊。</translation>
    </message>
    <message>
        <source>The Sheep: {points}</source>
        <translation>羊：{points}</translation>
    </message>
    <message>
        <source>The Sky Palace</source>
        <translation>天宮</translation>
    </message>
    <message>
        <source>The Spare Key</source>
        <translation>備用鑰匙</translation>
    </message>
    <message>
        <source>The Squeeze</source>
        <translation>擠牌</translation>
    </message>
    <message>
        <source>The Tea Cellar</source>
        <translation>茶窖</translation>
    </message>
    <message>
        <source>The Transformer</source>
        <translation>變壓器</translation>
    </message>
    <message>
        <source>The Transformer doubled your +100 to +200.</source>
        <translation>變壓器把你的 +100 加倍成 +200。</translation>
    </message>
    <message>
        <source>The Transformer doubled your −100 to −200.</source>
        <translation>變壓器把你的 −100 加倍成 −200。</translation>
    </message>
    <message>
        <source>The Transformer doubles your score, good or bad. As your only scoring card it is {points}.</source>
        <translation>變壓器會讓你的分數加倍，正分負分都一樣。如果只吃到這一張分牌，就算 {points}。</translation>
    </message>
    <message>
        <source>The Transformer is captured.</source>
        <translation>變壓器被吃走了。</translation>
    </message>
    <message>
        <source>The Transformer is worth +{number} if you take no other scoring card.</source>
        <translation>只要不吃別的分牌，變壓器就值 +{number}。</translation>
    </message>
    <message>
        <source>The Transformer would multiply your +{number}.</source>
        <translation>變壓器會讓你的 +{number} 加倍。</translation>
    </message>
    <message>
        <source>The Transformer would multiply your −{number}.</source>
        <translation>變壓器會讓你的 −{number} 加倍。</translation>
    </message>
    <message>
        <source>The Transformer: ×2</source>
        <translation>變壓器：×2</translation>
    </message>
    <message>
        <source>The Waiting Queen</source>
        <translation>守株待羊</translation>
    </message>
    <message>
        <source>The arrow keys move the picture, and + and − zoom it.</source>
        <translation>方向鍵移動圖片，+ 和 − 縮放。</translation>
    </message>
    <message>
        <source>The average margin over a player's last {most} deals, from {fewest} deals on.</source>
        <translation>玩家最近 {most} 局的平均分差，滿 {fewest} 局才列入。</translation>
    </message>
    <message>
        <source>The back</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>The background will look soft on a large screen: it has {has} pixels across.</source>
        <translation>背景在大螢幕上會顯得模糊：寬度只有 {has} 像素。</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>The card sees stars.</source>
        <translation>牌撞得眼冒金星。</translation>
    </message>
    <message>
        <source>The card steps up out of the hand.</source>
        <translation>牌從手中往上探出來。</translation>
    </message>
    <message>
        <source>The card strikes up a tune.</source>
        <translation>牌奏起一段小曲。</translation>
    </message>
    <message>
        <source>The cards ride a merry-go-round, and hop off one by one.</source>
        <translation>牌坐上旋轉木馬，再一張張跳下來。</translation>
    </message>
    <message>
        <source>The cards turn in rings, like a kaleidoscope.</source>
        <translation>牌一圈圈地轉，像萬花筒。</translation>
    </message>
    <message>
        <source>The coach looks through your finished deals, and offers the costly moments to try again.</source>
        <translation>教練會查看你打完的牌局，挑出損失大的局面讓你重打。</translation>
    </message>
    <message>
        <source>The computer that answered is not the host who invited you.</source>
        <translation>回應的電腦不是邀請你的那台主機。</translation>
    </message>
    <message>
        <source>The damaged file is kept in {folder}</source>
        <translation>損毀的檔案保留在 {folder}</translation>
    </message>
    <message>
        <source>The dashes show the cut, and are not printed.</source>
        <translation>虛線是裁切的位置，不會印出來。</translation>
    </message>
    <message>
        <source>The deal is drawn</source>
        <translation>本局平手</translation>
    </message>
    <message>
        <source>The deal is over</source>
        <translation>本局結束</translation>
    </message>
    <message>
        <source>The deal is over. {scores}. Won by {winners}.</source>
        <translation>本局結束。{scores}。{winners}獲勝。</translation>
    </message>
    <message>
        <source>The deal stands at ply {ply}.</source>
        <translation>這局目前已出了 {ply} 張牌。</translation>
    </message>
    <message>
        <source>The display {name} does not answer. “gongzhu demo” needs no display.</source>
        <translation>顯示器 {name} 沒有回應。「gongzhu demo」不需要顯示器。</translation>
    </message>
    <message>
        <source>The effect</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>The file holds the history and settings, and your skins with their original, uncropped pictures.</source>
        <translation>檔案包含紀錄、設定，以及你的造型和其中未經裁切的原始圖片。</translation>
    </message>
    <message>
        <source>The file will be {size}.</source>
        <translation>檔案大小將是 {size}。</translation>
    </message>
    <message>
        <source>The first card of a trick is called the lead. This one is a club.</source>
        <translation>一墩的第一張牌叫做首張。這次是一張梅花。</translation>
    </message>
    <message>
        <source>The first lead of spades</source>
        <translation>第一次出黑桃</translation>
    </message>
    <message>
        <source>The floor gives way.</source>
        <translation>腳下的地板突然打開。</translation>
    </message>
    <message>
        <source>The game has moved on.</source>
        <translation>牌局已經往下進行了。</translation>
    </message>
    <message>
        <source>The game's own</source>
        <translation>遊戲內建</translation>
    </message>
    <message>
        <source>The hearts</source>
        <translation>紅心</translation>
    </message>
    <message>
        <source>The hearts on this trick cost {number} points.</source>
        <translation>這一墩的紅心要扣 {number} 分。</translation>
    </message>
    <message>
        <source>The highest card of the suit led takes all four and leads next. Aces are high; there are no trumps.</source>
        <translation>同花色裡最大的牌吃下這四張，下一墩由他先出。A 最大，沒有王牌。</translation>
    </message>
    <message>
        <source>The highest club took the trick: the ace. Whoever takes a trick leads the next.</source>
        <translation>最大的梅花，也就是 A，吃下了這墩。吃到的人下一墩先出。</translation>
    </message>
    <message>
        <source>The highest score of a deal wins it.</source>
        <translation>一局裡分數最高就算贏。</translation>
    </message>
    <message>
        <source>The highest score wins the deal, and hearts in the tricks that you take lower yours.</source>
        <translation>分數最高的人贏得這局，而你吃到的紅心會讓你扣分。</translation>
    </message>
    <message>
        <source>The highest total wins, and equal totals share the place.</source>
        <translation>總分最高的人獲勝，同分則名次並列。</translation>
    </message>
    <message>
        <source>The host has a newer Gong Zhu, {version}. Update yours to join.</source>
        <translation>主機的拱豬版本較新（{version}）。請先更新再加入。</translation>
    </message>
    <message>
        <source>The host has an older Gong Zhu, which has no rooms. Ask them to update it.</source>
        <translation>主機的拱豬版本較舊，沒有房間功能。請對方更新。</translation>
    </message>
    <message>
        <source>The host has an older Gong Zhu, {version}. Ask them to update it.</source>
        <translation>主機的拱豬版本較舊（{version}）。請對方更新。</translation>
    </message>
    <message>
        <source>The index leaves the top left third of the card, so a fanned hand would hide it.</source>
        <translation>角標超出牌面左上方的三分之一，手牌攤開時會被遮住。</translation>
    </message>
    <message>
        <source>The index of {card} has a contrast of only {ratio:.1f} with what lies under it.</source>
        <translation>{card} 的角標與它下面的內容對比只有 {ratio:.1f}。</translation>
    </message>
    <message>
        <source>The language will not be remembered</source>
        <translation>無法記住這個語言設定</translation>
    </message>
    <message>
        <source>The last tricks of a deal, with all hands shown. Find the way that cannot be stopped.</source>
        <translation>一局的最後幾墩，四家的牌都攤開。找出誰也擋不住的打法。</translation>
    </message>
    <message>
        <source>The leader plays any card. The others must follow suit if they can; if not, they may play anything.</source>
        <translation>先出的人可以出任何一張牌。其他人有同花色就一定要跟，沒有的話可以任意墊牌。</translation>
    </message>
    <message>
        <source>The leaderboard is on this computer, and hosting has stopped. Open it to host again.</source>
        <translation>排行榜在這台電腦上，但主機已經停止。開啟排行榜即可重新當主機。</translation>
    </message>
    <message>
        <source>The leaderboard's server</source>
        <translation>排行榜的伺服器</translation>
    </message>
    <message>
        <source>The lights search the room, and find the winner.</source>
        <translation>燈光掃過全場，停在贏家身上。</translation>
    </message>
    <message>
        <source>The long game</source>
        <translation>笑到最後</translation>
    </message>
    <message>
        <source>The market numerals 〢 to 〩, in a trader's blunt, square hand.</source>
        <translation>市場用的數碼〢到〩，是商家樸拙方正的筆跡。</translation>
    </message>
    <message>
        <source>The match is drawn</source>
        <translation>比賽平手</translation>
    </message>
    <message>
        <source>The moon rabbit, with plum blossom behind one ear.</source>
        <translation>月宮玉兔，耳後插著一枝梅花。</translation>
    </message>
    <message>
        <source>The names do not settle the order, so this is a guess.</source>
        <translation>從檔名看不出順序，所以這是猜的。</translation>
    </message>
    <message>
        <source>The new rules apply from the next game. Starting it now abandons this one.</source>
        <translation>新規則從下一場開始適用。現在就開始的話，等於放棄這一場。</translation>
    </message>
    <message>
        <source>The next deal starts within a minute</source>
        <translation>下一局將在一分鐘內開始</translation>
    </message>
    <message>
        <source>The numbers run</source>
        <translation>編號順序</translation>
    </message>
    <message>
        <source>The one that you edited stays at the top of the list until you close this skin.</source>
        <translation>你編輯過的那一個會留在清單最上方，直到關閉這個造型為止。</translation>
    </message>
    <message>
        <source>The others can duck {card} only with {others}.</source>
        <translation>別家只有 {others} 比 {card} 小。</translation>
    </message>
    <message>
        <source>The others lead low spades to drive it out. That is 拱豬, “nudging the pig”.</source>
        <translation>別人會出小黑桃把豬逼出來，這就是「拱豬」。</translation>
    </message>
    <message>
        <source>The pack bursts into an eight-pointed star.</source>
        <translation>整副牌迸開成八角星。</translation>
    </message>
    <message>
        <source>The pack fades, and each card beams into place.</source>
        <translation>整副牌淡去，再一張張隨光束現身。</translation>
    </message>
    <message>
        <source>The pack is lifted high, and pours down like a waterfall.</source>
        <translation>整副牌高高舉起，像瀑布般傾瀉而下。</translation>
    </message>
    <message>
        <source>The pack opens like a fan, and cards fly from its edge.</source>
        <translation>整副牌像扇子般展開，從扇緣一張張飛出。</translation>
    </message>
    <message>
        <source>The pack spouts from the floor.</source>
        <translation>整副牌從地面噴湧而出。</translation>
    </message>
    <message>
        <source>The pack winds out into a turning spiral.</source>
        <translation>整副牌繞成一道轉動的螺旋。</translation>
    </message>
    <message>
        <source>The pack's name</source>
        <translation>合輯名稱</translation>
    </message>
    <message>
        <source>The picture on {card} will look soft at high resolution: it has {has} pixels across, not {needs}.</source>
        <translation>{card}上的圖片在高解析度下會顯得模糊：寬度只有 {has} 像素，需要 {needs}。</translation>
    </message>
    <message>
        <source>The pieces' “{track}” must end at {value}, or they jump together.</source>
        <translation>碎片的「{track}」必須以 {value} 結束，否則碎片會突然合攏。</translation>
    </message>
    <message>
        <source>The player opposite has no other scoring card. All alone, the Transformer is worth +50.</source>
        <translation>對面的玩家沒有別的分牌。單獨一張變壓器值 +50。</translation>
    </message>
    <message>
        <source>The player opposite is your partner. Your scores are added, and the higher side wins.</source>
        <translation>對面的玩家是你的對家。兩人的分數相加，較高的一隊獲勝。</translation>
    </message>
    <message>
        <source>The queen of spades herself, in crown and ruff.</source>
        <translation>黑桃皇后本尊，頭戴王冠，圍著褶領。</translation>
    </message>
    <message>
        <source>The room code on {name}’s screen</source>
        <translation>{name}畫面上的房間代碼</translation>
    </message>
    <message>
        <source>The room has closed.</source>
        <translation>房間已關閉。</translation>
    </message>
    <message>
        <source>The room is on this computer, so the others can play on only while the game stays open.</source>
        <translation>房間開在這台電腦上，遊戲要保持開啟，其他人才能繼續玩。</translation>
    </message>
    <message>
        <source>The room is on this computer. Your friends cannot play on until you open the game and go back.</source>
        <translation>房間開在這台電腦上。在你重新開啟遊戲、回到房間之前，朋友們都無法繼續玩。</translation>
    </message>
    <message>
        <source>The saved game cannot be read: {cause}</source>
        <translation>無法讀取存檔：{cause}</translation>
    </message>
    <message>
        <source>The scores of all the deals are added. A tie is not enough.</source>
        <translation>各局分數相加，平手不算過關。</translation>
    </message>
    <message>
        <source>The seat on the left</source>
        <translation>左邊的座位</translation>
    </message>
    <message>
        <source>The seat on the left…</source>
        <translation>左邊的座位…</translation>
    </message>
    <message>
        <source>The seat on the right</source>
        <translation>右邊的座位</translation>
    </message>
    <message>
        <source>The seat on the right…</source>
        <translation>右邊的座位…</translation>
    </message>
    <message>
        <source>The seat opposite</source>
        <translation>對面的座位</translation>
    </message>
    <message>
        <source>The seat opposite…</source>
        <translation>對面的座位…</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>連不上伺服器。</translation>
    </message>
    <message>
        <source>The server does not have what the game asked for.</source>
        <translation>伺服器上沒有遊戲要的資料。</translation>
    </message>
    <message>
        <source>The server does not know you any more.</source>
        <translation>伺服器已經不認得你了。</translation>
    </message>
    <message>
        <source>The server has had too many requests, and asks you to wait.</source>
        <translation>伺服器收到太多要求，請稍候。</translation>
    </message>
    <message>
        <source>The server has moved. Ask for its new address.</source>
        <translation>伺服器已經搬家，請詢問新的位址。</translation>
    </message>
    <message>
        <source>The server is having trouble.</source>
        <translation>伺服器出了狀況。</translation>
    </message>
    <message>
        <source>The server is taking too long to answer.</source>
        <translation>伺服器太久沒有回應。</translation>
    </message>
    <message>
        <source>The server on this computer has stopped. {cause}</source>
        <translation>這台電腦上的伺服器已經停止。{cause}</translation>
    </message>
    <message>
        <source>The server refused what the game sent. One of the two may need an update.</source>
        <translation>伺服器拒絕了遊戲送出的內容。其中一方可能需要更新。</translation>
    </message>
    <message>
        <source>The server's answer made no sense.</source>
        <translation>看不懂伺服器的回應。</translation>
    </message>
    <message>
        <source>The skin “{name}” will leave the wardrobe, with the parts that came with it.</source>
        <translation>造型「{name}」和它附帶的配件都會從衣櫥移除。</translation>
    </message>
    <message>
        <source>The skin's name</source>
        <translation>造型名稱</translation>
    </message>
    <message>
        <source>The slanted bars of a calculator.</source>
        <translation>計算機上斜斜的筆畫。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The studio stopped before {name} was saved, but kept a draft.</source>
        <translation>工作室在「{name}」存檔前就關閉了，不過留下了草稿。</translation>
    </message>
    <message>
        <source>The suit has a copy of these shapes, so you can delete them from the card.</source>
        <translation>花色已保留這些形狀的複本，可以把它們從牌上刪除。</translation>
    </message>
    <message>
        <source>The sun is up, and so am I!</source>
        <translation>太陽起來了，我也來了！</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>The table splits under the blow.</source>
        <translation>這一擊，把桌子都打裂了。</translation>
    </message>
    <message>
        <source>The token is missing, or this server does not know it.</source>
        <translation>缺少權杖，或這台伺服器不認得它。</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>巡迴賽</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>這一墩</translation>
    </message>
    <message>
        <source>The unsaved changes to {name} will be gone for good.</source>
        <translation>「{name}」尚未儲存的變更會永久消失。</translation>
    </message>
    <message>
        <source>The usual flourish is shown.</source>
        <translation>顯示原本的動畫。</translation>
    </message>
    <message>
        <source>The wind strips a bough of its blossom.</source>
        <translation>一陣風吹落滿枝的花。</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>勝負</translation>
    </message>
    <message>
        <source>There are only twelve courts. Photos left over: {count}.</source>
        <translation>人頭牌只有十二張，所以有 {count} 張相片沒用到。</translation>
    </message>
    <message>
        <source>There is already a favourite named “{name}”.</source>
        <translation>我的最愛裡已經有「{name}」了。</translation>
    </message>
    <message>
        <source>There is already a profile named “{name}”.</source>
        <translation>已經有叫「{name}」的玩家檔案了。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “gongzhu demo” needs no display.</source>
        <translation>沒有可以開啟視窗的顯示器。「gongzhu demo」不需要顯示器。</translation>
    </message>
    <message>
        <source>There is no picture</source>
        <translation>沒有圖片</translation>
    </message>
    <message>
        <source>There is no player {id}.</source>
        <translation>沒有 {id} 這位玩家。</translation>
    </message>
    <message>
        <source>There is no profile named “{name}”.</source>
        <translation>沒有叫「{name}」的玩家檔案。</translation>
    </message>
    <message>
        <source>There is no shape to be seen in it.</source>
        <translation>裡面看不出任何形狀。</translation>
    </message>
    <message>
        <source>There is no such room. Check the code, or ask for a new invitation.</source>
        <translation>找不到這個房間。請檢查房間代碼，或請對方重新邀請。</translation>
    </message>
    <message>
        <source>There is the Sheep! Catch it.</source>
        <translation>羊出來了！抓住牠。</translation>
    </message>
    <message>
        <source>These 13 cards are yours. Each player in turn plays one card, and those four make a trick.</source>
        <translation>這 13 張是你的牌。每人輪流出一張，這四張牌就叫一墩。</translation>
    </message>
    <message>
        <source>These cards are finished pictures, so suits and numbers do not show on them.</source>
        <translation>這副牌是現成的圖片，所以不會顯示花色和數字。</translation>
    </message>
    <message>
        <source>These rules have no exposing.</source>
        <translation>這套規則不亮牌。</translation>
    </message>
    <message>
        <source>These rules have no exposing. Game → Rules has others that do.</source>
        <translation>這套規則不亮牌。「遊戲 → 規則」裡有可以亮牌的規則。</translation>
    </message>
    <message>
        <source>They change for the collector only</source>
        <translation>只有收全紅的人豬羊變色</translation>
    </message>
    <message>
        <source>They never change</source>
        <translation>豬羊不變色</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>粗細</translation>
    </message>
    <message>
        <source>Thinking ahead</source>
        <translation>深謀遠慮</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>第三名</translation>
    </message>
    <message>
        <source>This card</source>
        <translation>這張牌</translation>
    </message>
    <message>
        <source>This card or all?</source>
        <translation>這張牌，還是全部？</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>這台電腦</translation>
    </message>
    <message>
        <source>This computer lacks {font}. The text keeps its look until you change its words or style.</source>
        <translation>這台電腦沒有 {font}。只要不改動內容或樣式，文字就會維持原貌。</translation>
    </message>
    <message>
        <source>This day's deal cannot be read: {cause}</source>
        <translation>無法讀取這一天的牌局：{cause}</translation>
    </message>
    <message>
        <source>This deal could not be saved yet. The game will keep trying.</source>
        <translation>這局還沒能存檔，遊戲會持續重試。</translation>
    </message>
    <message>
        <source>This deal went on in another window. The cards played there stand.</source>
        <translation>這一局已在另一個視窗繼續，以那邊出的牌為準。</translation>
    </message>
    <message>
        <source>This deal {points}</source>
        <translation>本局 {points}</translation>
    </message>
    <message>
        <source>This deal’s coins are already yours</source>
        <translation>這一局的金幣已經給你了</translation>
    </message>
    <message>
        <source>This has no tracks yet.</source>
        <translation>這一項還沒有軌道。</translation>
    </message>
    <message>
        <source>This host admits only those it has invited. Ask for a new invitation.</source>
        <translation>這台主機只接受受邀的人。請對方重新邀請。</translation>
    </message>
    <message>
        <source>This invitation comes from a newer Gong Zhu. Update yours to join.</source>
        <translation>這份邀請來自較新版的拱豬。請先更新再加入。</translation>
    </message>
    <message>
        <source>This is a fault in Gong Zhu. Your game and your drafts are saved. The details are in {file}</source>
        <translation>這是拱豬本身的問題。牌局和草稿都已經存好，詳細資訊記錄在 {file}</translation>
    </message>
    <message>
        <source>This is a pack</source>
        <translation>這是造型合輯</translation>
    </message>
    <message>
        <source>This is also the name of your profile.</source>
        <translation>這也是你的玩家檔案名稱。</translation>
    </message>
    <message>
        <source>This is an export</source>
        <translation>這是匯出的檔案</translation>
    </message>
    <message>
        <source>This is now a separate skin, with all your changes. Give it a name.</source>
        <translation>這已經是另一個造型了，你的變更都在裡面。替它取個名字吧。</translation>
    </message>
    <message>
        <source>This is on {count} cards. Delete it from {card} alone, or from them all?</source>
        <translation>有 {count} 張牌用到它。只從 {card} 刪除，還是全部刪除？</translation>
    </message>
    <message>
        <source>This is your own copy. {name} stays as it is.</source>
        <translation>這是你自己的副本，{name} 維持原樣。</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>This room has no free seat.</source>
        <translation>這個房間沒有空位了。</translation>
    </message>
    <message>
        <source>This row has no tracks.</source>
        <translation>這一列沒有軌道。</translation>
    </message>
    <message>
        <source>This server deals every hand, plays the other three seats and keeps the score.</source>
        <translation>每一局都由這台伺服器發牌、代打另外三家並計分。</translation>
    </message>
    <message>
        <source>This server has Gong Zhu {version}, which cannot play with yours.</source>
        <translation>這台伺服器的拱豬版本是 {version}，與你的版本不相容。</translation>
    </message>
    <message>
        <source>This server has no space for another room. Try again later.</source>
        <translation>這台伺服器的房間已滿，請稍後再試。</translation>
    </message>
    <message>
        <source>This table has moved on in another window.</source>
        <translation>這一桌已經在另一個視窗繼續打了。</translation>
    </message>
    <message>
        <source>This time someone has had to play ♠K. What will you play?</source>
        <translation>這次有人只好出 ♠K。你要出哪張？</translation>
    </message>
    <message>
        <source>This time the cards lay kindly for your play: you got {did}, where the better card gets {would}.</source>
        <translation>這次的牌剛好對你的打法有利：你得 {did}，改出較好的牌則得 {would}。</translation>
    </message>
    <message>
        <source>This trick holds {prize}.</source>
        <translation>{prize}在這一墩裡。</translation>
    </message>
    <message>
        <source>This trick is full of hearts, and ♥9 is winning it. Follow suit without taking it.</source>
        <translation>這墩全是紅心，目前 ♥9 最大。跟一張紅心，但別吃下來。</translation>
    </message>
    <message>
        <source>This try is given up, and the cards are dealt afresh.</source>
        <translation>這次挑戰會作廢，並重新發牌。</translation>
    </message>
    <message>
        <source>This version of “{name}” cannot be brought back.</source>
        <translation>「{name}」的這個版本將無法再還原。</translation>
    </message>
    <message>
        <source>This will not go in the annals.</source>
        <translation>此事不准寫進史書。</translation>
    </message>
    <message>
        <source>Three rubbery hops.</source>
        <translation>像皮球一樣彈三下。</translation>
    </message>
    <message>
        <source>Three tips, and you are ready</source>
        <translation>記住三招，就能上桌</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>臨界值</translation>
    </message>
    <message>
        <source>Throw the Pig and keep ♠J: whichever black suit they lead, you can win it and take the Transformer with no Pig to spoil it.</source>
        <translation>墊豬留 ♠J：不論對方出黑桃或梅花，你都能吃下並收到變壓器，不會有豬來攪局。</translation>
    </message>
    <message>
        <source>Thrown wide and far, it curves back.</source>
        <translation>遠遠甩出去，又繞了回來。</translation>
    </message>
    <message>
        <source>Tick other skins to send them together, as one pack.</source>
        <translation>勾選其他造型，就能打包成一個合輯一起送出。</translation>
    </message>
    <message>
        <source>Tiger</source>
        <comment>avatars</comment>
        <translation>虎</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>並排</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>圖樣大小</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>傾斜</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>effects</comment>
        <translation>傾斜</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>出牌時間</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Title slips</source>
        <comment>layer</comment>
        <translation>題簽</translation>
    </message>
    <message>
        <source>To join, open the game's Leaderboard and give it this page's address.</source>
        <translation>想加入的話，請開啟遊戲裡的排行榜，輸入本頁的網址。</translation>
    </message>
    <message>
        <source>To play, in high resolution: 750 × 1050 cards</source>
        <translation>遊戲用，高解析度：750 × 1050 的牌</translation>
    </message>
    <message>
        <source>To play, in low resolution: 200 × 280 cards, in a small file</source>
        <translation>遊戲用，低解析度：200 × 280 的牌，檔案較小</translation>
    </message>
    <message>
        <source>To swap two pictures, drag one onto the other, or click both. Click two suits to swap their rows.</source>
        <translation>要對調兩張圖，把一張拖到另一張上，或各點一下。點兩個花色可以對調整列。</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <comment>layer</comment>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Together the hearts cost 200, and most of that is in the top four.</source>
        <translation>紅心加起來共扣 200 分，大部分集中在最大的四張。</translation>
    </message>
    <message>
        <source>Too Good to Keep</source>
        <translation>忍痛割愛</translation>
    </message>
    <message>
        <source>Too many guests have joined from this address. Try again later.</source>
        <translation>從這個位址加入的訪客太多，請稍後再試。</translation>
    </message>
    <message>
        <source>Too many players have joined from this address. Try again later.</source>
        <translation>從這個位址加入的玩家太多了，請稍後再試。</translation>
    </message>
    <message>
        <source>Too many requests. Try again in a minute.</source>
        <translation>要求太頻繁，請過一分鐘再試。</translation>
    </message>
    <message>
        <source>Too many rooms have been opened from this address. Try again later.</source>
        <translation>從這個位址開的房間太多，請稍後再試。</translation>
    </message>
    <message>
        <source>Too many wrong codes have come from this address. Try again later.</source>
        <translation>這個位址輸入錯誤代碼的次數太多，請稍後再試。</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>吃到的牌</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>榜首</translation>
    </message>
    <message>
        <source>Top of the table</source>
        <translation>拔得頭籌</translation>
    </message>
    <message>
        <source>Tornado</source>
        <comment>effects</comment>
        <translation>龍捲風</translation>
    </message>
    <message>
        <source>Tossed in a high, lazy arc.</source>
        <translation>懶洋洋地拋出一道高高的弧線。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>總計</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>描圖</translation>
    </message>
    <message>
        <source>Trace a picture…</source>
        <translation>從圖片描圖…</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>描圖</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>軌道</translation>
    </message>
    <message>
        <source>Tracks</source>
        <comment>layer</comment>
        <translation>線路</translation>
    </message>
    <message>
        <source>Trail {n}</source>
        <translation>拖尾 {n}</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>effects</comment>
        <translation>小火車</translation>
    </message>
    <message>
        <source>Transformer</source>
        <comment>flourishes</comment>
        <translation>變壓器</translation>
    </message>
    <message>
        <source>Transformer</source>
        <comment>layer</comment>
        <translation>變壓器</translation>
    </message>
    <message>
        <source>Transformer alone</source>
        <translation>單吃變壓器</translation>
    </message>
    <message>
        <source>Transformer ×{factor}</source>
        <translation>變壓器 ×{factor}</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <comment>effects</comment>
        <translation>活板門</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>行進</translation>
    </message>
    <message>
        <source>Treasure</source>
        <comment>layer</comment>
        <translation>寶物</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Triangles</source>
        <comment>layer</comment>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Tribute accepted.</source>
        <translation>貢品，本王收下了。</translation>
    </message>
    <message>
        <source>Trick {number} of 13</source>
        <translation>第 {number} 墩，共 13 墩</translation>
    </message>
    <message>
        <source>Trick {trick}</source>
        <translation>第 {trick} 墩</translation>
    </message>
    <message>
        <source>Trick {trick}  ·  {when}</source>
        <translation>第 {trick} 墩  ·  {when}</translation>
    </message>
    <message>
        <source>Trick {trick}, with {card}</source>
        <translation>第 {trick} 墩（改出 {card}）</translation>
    </message>
    <message>
        <source>Trick {trick}: {better}, not {played}</source>
        <translation>第 {trick} 墩：該出 {better}，不是 {played}</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>步步為營</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Tulips</source>
        <comment>layer</comment>
        <translation>鬱金香</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>翻面</translation>
    </message>
    <message>
        <source>Turn the lower pips upside down</source>
        <translation>下半部的花點倒過來</translation>
    </message>
    <message>
        <source>Turn the picture left</source>
        <translation>圖片向左轉</translation>
    </message>
    <message>
        <source>Turn the picture right</source>
        <translation>圖片向右轉</translation>
    </message>
    <message>
        <source>Turns the Pig positive</source>
        <translation>豬變成正分</translation>
    </message>
    <message>
        <source>Turquoise border</source>
        <comment>layer</comment>
        <translation>松石綠邊飾</translation>
    </message>
    <message>
        <source>Turquoise wall</source>
        <comment>layer</comment>
        <translation>松石綠牆</translation>
    </message>
    <message>
        <source>Twinkle</source>
        <comment>effects</comment>
        <translation>閃爍</translation>
    </message>
    <message>
        <source>Two Birds</source>
        <translation>一石二鳥</translation>
    </message>
    <message>
        <source>Two heads</source>
        <translation>同心協力</translation>
    </message>
    <message>
        <source>Type a character</source>
        <translation>輸入一個字</translation>
    </message>
    <message>
        <source>Type a character…</source>
        <translation>輸入一個字…</translation>
    </message>
    <message>
        <source>Type a whole number up to {last}.</source>
        <translation>請輸入不超過 {last} 的整數。</translation>
    </message>
    <message>
        <source>Type size</source>
        <translation>字級</translation>
    </message>
    <message>
        <source>Type something that shows.</source>
        <translation>請輸入看得見的字。</translation>
    </message>
    <message>
        <source>Type your name, and press Join.</source>
        <translation>輸入你的名字，再按「加入」。</translation>
    </message>
    <message>
        <source>Typewriter</source>
        <comment>numbers</comment>
        <translation>打字機</translation>
    </message>
    <message>
        <source>Uncle Ox</source>
        <translation>牛大叔</translation>
    </message>
    <message>
        <source>Under Classic rules the Pig and the Sheep now change colours: the Pig is +100, the Sheep −100.</source>
        <translation>依經典規則，這時豬羊變色：豬變成 +100，羊變成 −100。</translation>
    </message>
    <message>
        <source>Under Mainland rules you may expose ♥A, the Pig, the Sheep or the Transformer before play.</source>
        <translation>依大陸規則，出牌前可以亮出 ♥A、豬、羊或變壓器。</translation>
    </message>
    <message>
        <source>Under Partners rules the player opposite is on your side, and your two scores are added.</source>
        <translation>依對家搭檔規則，坐在對面的人和你同隊，兩人的分數相加。</translation>
    </message>
    <message>
        <source>Under the Ace</source>
        <translation>大樹底下</translation>
    </message>
    <message>
        <source>Under the card</source>
        <translation>牌的下方</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>take back a card</comment>
        <translation>悔牌</translation>
    </message>
    <message>
        <source>Undo or hints</source>
        <translation>悔牌或提示</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消群組</translation>
    </message>
    <message>
        <source>Unlock</source>
        <comment>a layer</comment>
        <translation>解除鎖定</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>全部解除鎖定</translation>
    </message>
    <message>
        <source>Unlock for {coins} coins</source>
        <translation>用 {coins} 金幣解鎖</translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation>解鎖…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>尚未儲存</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>勢不可擋</translation>
    </message>
    <message>
        <source>Until someone reaches −1000</source>
        <translation>打到有人 −1000 為止</translation>
    </message>
    <message>
        <source>Use a photo…</source>
        <translation>使用相片…</translation>
    </message>
    <message>
        <source>Use a picture of my own…</source>
        <translation>用我自己的圖片…</translation>
    </message>
    <message>
        <source>Use a sound file…</source>
        <translation>使用聲音檔…</translation>
    </message>
    <message>
        <source>Use as a suit</source>
        <translation>當作花色</translation>
    </message>
    <message>
        <source>Use in game</source>
        <translation>用在遊戲裡</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Use it now</source>
        <translation>馬上使用</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用這套規則</translation>
    </message>
    <message>
        <source>Use this font</source>
        <translation>使用這個字型</translation>
    </message>
    <message>
        <source>Using {name} instead. {cause}</source>
        <translation>改用「{name}」。{cause}</translation>
    </message>
    <message>
        <source>Vacuum</source>
        <comment>effects</comment>
        <translation>吸塵器</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>Variation {n}</source>
        <translation>變化 {n}</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>差異</translation>
    </message>
    <message>
        <source>Vegetarian</source>
        <translation>素食主義</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Version {version}.</source>
        <translation>版本 {version}。</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>暗角</translation>
    </message>
    <message>
        <source>Villagers stitched in indigo and calico on bold peony cloth.</source>
        <translation>用藍染布和印花布縫成的庄頭人物，襯著鮮豔的牡丹花布。</translation>
    </message>
    <message>
        <source>Vines</source>
        <comment>layer</comment>
        <translation>藤蔓</translation>
    </message>
    <message>
        <source>Wait a moment before you say more.</source>
        <translation>請稍等一下再發言。</translation>
    </message>
    <message>
        <source>Wait and See</source>
        <translation>靜觀其變</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>等候 {names}</translation>
    </message>
    <message>
        <source>Waiting for {names} to expose</source>
        <translation>等 {names} 亮牌</translation>
    </message>
    <message>
        <source>Waiting for {name} to start</source>
        <translation>等 {name} 開始</translation>
    </message>
    <message>
        <source>Waiting for {name} to start the match.</source>
        <translation>等待{name}開始比賽。</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>等待中…</translation>
    </message>
    <message>
        <source>Wake me when it’s over.</source>
        <translation>打完再叫醒我。</translation>
    </message>
    <message>
        <source>Wall</source>
        <comment>layer</comment>
        <translation>牆</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>衣櫥</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>牛刀小試</translation>
    </message>
    <message>
        <source>Wasting a discard</source>
        <translation>浪費墊牌的機會</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Watch your {card}</source>
        <translation>看你出的 {card}</translation>
    </message>
    <message>
        <source>Watch {card} instead</source>
        <translation>看改出 {card}</translation>
    </message>
    <message>
        <source>Waves</source>
        <comment>layer</comment>
        <translation>波浪</translation>
    </message>
    <message>
        <source>We {ours}  ·  They {theirs}</source>
        <translation>我方 {ours}  ·  對方 {theirs}</translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>換上</translation>
    </message>
    <message>
        <source>Weighing your plays by what you could know…</source>
        <translation>正在依你當時能知道的資訊評估每一手…</translation>
    </message>
    <message>
        <source>Welcome to Gong Zhu</source>
        <translation>歡迎來玩拱豬</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>打得好</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>打得好！</translation>
    </message>
    <message>
        <source>Well played: no card cost you clearly more than another.</source>
        <translation>打得好：沒有哪一張明顯出錯。</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西家</translation>
    </message>
    <message>
        <source>West must win the club, and then East has only the Pig to throw on West's heart.</source>
        <translation>西家非吃這墩梅花不可，接著出紅心時，東家只剩豬可墊。</translation>
    </message>
    <message>
        <source>What can I &amp;unlock?</source>
        <translation>可以解鎖什麼(&amp;U)</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>你叫什麼名字？</translation>
    </message>
    <message>
        <source>Wheel of flame</source>
        <comment>layer</comment>
        <translation>火輪</translation>
    </message>
    <message>
        <source>When</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>When you cannot follow suit, give your worst card away.</source>
        <translation>沒有同花色可跟時，把最糟的牌送出去。</translation>
    </message>
    <message>
        <source>When you cannot follow suit, throw the card that is likeliest to win a costly trick later.</source>
        <translation>跟不出時，墊掉以後最可能吃到負分的那張牌。</translation>
    </message>
    <message>
        <source>When you restore a version, the one that it replaces is kept here in turn.</source>
        <translation>還原某個版本時，被取代的版本也會保留在這裡。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <comment>effects</comment>
        <translation>漩渦</translation>
    </message>
    <message>
        <source>Whisked up by a whirlwind.</source>
        <translation>被一陣旋風捲走。</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>極小聲</translation>
    </message>
    <message>
        <source>White edge</source>
        <comment>layer</comment>
        <translation>白邊</translation>
    </message>
    <message>
        <source>White tiles</source>
        <comment>layer</comment>
        <translation>白磁磚</translation>
    </message>
    <message>
        <source>Who has the Pig?</source>
        <translation>豬在誰手上？</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>誰來玩</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>這是誰？</translation>
    </message>
    <message>
        <source>Whoa! Wrong stable!</source>
        <translation>哎呀！跑錯棚了！</translation>
    </message>
    <message>
        <source>Whoever holds ♠2 leads first. In later deals, whoever last took the Pig.</source>
        <translation>拿到 ♠2 的人先出。之後每局，由上一局吃到豬的人先出。</translation>
    </message>
    <message>
        <source>Whoever holds ♠7 leads the first trick, with any card.</source>
        <translation>拿到 ♠7 的人先出第一墩，出哪張都可以。</translation>
    </message>
    <message>
        <source>Whole card</source>
        <translation>整張牌</translation>
    </message>
    <message>
        <source>Whole skins</source>
        <translation>整套造型</translation>
    </message>
    <message>
        <source>Wide, heavy and open, to be read across a room.</source>
        <translation>又寬又粗又開闊，隔著房間也看得清楚。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Win a deal against Expert players.</source>
        <translation>對上專家級的對手，贏一局。</translation>
    </message>
    <message>
        <source>Win a deal against Hard players or better.</source>
        <translation>對上困難以上的對手，贏一局。</translation>
    </message>
    <message>
        <source>Win a deal with a partner.</source>
        <translation>和對家一起贏一局。</translation>
    </message>
    <message>
        <source>Win a deal.</source>
        <translation>贏一局。</translation>
    </message>
    <message>
        <source>Win a match of several deals.</source>
        <translation>贏得一場多局的比賽。</translation>
    </message>
    <message>
        <source>Win cheaply and run the clubs: West must throw either the Sheep or ♥Q, and without ♥Q your ♥10 wins the last trick.</source>
        <translation>用最小的牌吃下，再連出梅花：西家不墊羊就得墊 ♥Q，你的 ♥10 便吃下最後一墩。</translation>
    </message>
    <message>
        <source>Win effects</source>
        <translation>勝利特效</translation>
    </message>
    <message>
        <source>Win five deals in a row.</source>
        <translation>連贏五局。</translation>
    </message>
    <message>
        <source>Win now, before North can lead a spade, then put West in with a club: East's Pig falls on the last trick.</source>
        <translation>趁北家還沒出黑桃先吃下，再用梅花讓西家上手：東家的豬就落在最後一墩。</translation>
    </message>
    <message>
        <source>Win table {number} to open this one.</source>
        <translation>贏下第 {number} 桌，就能開放這一桌。</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>贏得整場</translation>
    </message>
    <message>
        <source>Win three deals</source>
        <translation>贏三局</translation>
    </message>
    <message>
        <source>Win three deals in a row.</source>
        <translation>連贏三局。</translation>
    </message>
    <message>
        <source>Win two deals</source>
        <translation>贏兩局</translation>
    </message>
    <message>
        <source>Win with Sleepy Bao</source>
        <translation>和瞌睡寶聯手獲勝</translation>
    </message>
    <message>
        <source>Win with ♣Q and drop North's bare Transformer with ♣A; ♣9 and ♣2 are then low enough to keep you out of trouble.</source>
        <translation>用 ♣Q 吃，再用 ♣A 打落北家單張的變壓器；剩下的 ♣9 和 ♣2 夠小，不會惹麻煩。</translation>
    </message>
    <message>
        <source>Win with ♦A and play off your diamonds, so that none can put you back on lead; then leave by the clubs, the high one first.</source>
        <translation>用 ♦A 吃並出光方塊，對方就不能用方塊讓你上手；再從梅花脫手，先出大的。</translation>
    </message>
    <message>
        <source>Win with ♦A now, so that West cannot put you in with it later, and keep ♠8 to get off lead once your diamonds are gone.</source>
        <translation>現在就用 ♦A 吃，西家之後便不能用它讓你上手；方塊出完再用 ♠8 脫手。</translation>
    </message>
    <message>
        <source>Window flower</source>
        <comment>layer</comment>
        <translation>窗花</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝局</translation>
    </message>
    <message>
        <source>With friends  ·  {rules}</source>
        <translation>朋友局  ·  {rules}</translation>
    </message>
    <message>
        <source>With help: half the coins</source>
        <translation>用了輔助：金幣減半</translation>
    </message>
    <message>
        <source>With {card} you are sure to take {prize}.</source>
        <translation>出 {card}，你一定會吃到{prize}。</translation>
    </message>
    <message>
        <source>With {card} you take {prize}, unless someone plays higher.</source>
        <translation>只要沒人出更大的，{card} 就能吃到{prize}。</translation>
    </message>
    <message>
        <source>With {card} you would take {prize} yourself, unless someone plays higher.</source>
        <translation>出 {card} 的話，除非有人出更大的，{prize}會由你自己吃下。</translation>
    </message>
    <message>
        <source>With {number} {suit} still out, everyone is likely to follow suit.</source>
        <translation>外面還有 {number} 張{suit}，大家多半都跟得出。</translation>
    </message>
    <message>
        <source>With ♠10 gone you can never win another trick, because nobody else has a heart to lead.</source>
        <translation>墊掉 ♠10 後你再也吃不到墩，因為別家都沒有紅心可出。</translation>
    </message>
    <message>
        <source>Wobble</source>
        <comment>effects</comment>
        <translation>搖晃</translation>
    </message>
    <message>
        <source>Woodblock</source>
        <comment>designs</comment>
        <translation>浮世繪</translation>
    </message>
    <message>
        <source>Woodblock</source>
        <comment>skins</comment>
        <translation>浮世繪</translation>
    </message>
    <message>
        <source>Working out the size…</source>
        <translation>正在計算大小…</translation>
    </message>
    <message>
        <source>World</source>
        <translation>線上</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>建議檢查一下</translation>
    </message>
    <message>
        <source>Worth a look ({count})</source>
        <translation>建議檢查一下（{count}）</translation>
    </message>
    <message>
        <source>Wreath</source>
        <comment>layer</comment>
        <translation>花環</translation>
    </message>
    <message>
        <source>Wukong</source>
        <translation>悟空</translation>
    </message>
    <message>
        <source>Yes: shown cards count double</source>
        <translation>是：亮出的牌分數加倍</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>You and the player opposite add your scores, over four deals.</source>
        <translation>你和對家的分數合計，共打四局。</translation>
    </message>
    <message>
        <source>You and three computer players</source>
        <translation>你和三位電腦玩家</translation>
    </message>
    <message>
        <source>You are hosting, but this computer is on no network, so nobody else can join yet.</source>
        <translation>你正在當主機，但這台電腦沒有連上網路，其他人還無法加入。</translation>
    </message>
    <message>
        <source>You are hosting. Send the invitation to the others on your network, and they paste it into this tab.</source>
        <translation>你正在當主機。把邀請傳給同一個網路上的其他人，請他們貼到這個分頁。</translation>
    </message>
    <message>
        <source>You are out of the room</source>
        <translation>你已不在房間裡</translation>
    </message>
    <message>
        <source>You are out of {suit}.</source>
        <translation>你沒有{suit}了。</translation>
    </message>
    <message>
        <source>You are playing by these rules: {rules}.</source>
        <translation>你現在用的規則：{rules}。</translation>
    </message>
    <message>
        <source>You are the Pig</source>
        <translation>你當豬了</translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation>現在你是房主。</translation>
    </message>
    <message>
        <source>You beat Expert by {points}!</source>
        <translation>你比專家多 {points} 分！</translation>
    </message>
    <message>
        <source>You can also drop photos or a skin anywhere on this window.</source>
        <translation>也可以把相片或造型拖到這個視窗的任何地方。</translation>
    </message>
    <message>
        <source>You can edit and share it, but the game wears it only once it is unlocked.</source>
        <translation>可以編輯和分享，但要解鎖後才能在遊戲中使用。</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved. {cause}</source>
        <translation>你可以繼續玩，但不會存檔。{cause}</translation>
    </message>
    <message>
        <source>You can wait, or give the seat to a computer player for the rest of the match.</source>
        <translation>你可以繼續等，或把座位交給電腦玩家打完這一場。</translation>
    </message>
    <message>
        <source>You cannot expose those cards.</source>
        <translation>你不能亮這些牌。</translation>
    </message>
    <message>
        <source>You cannot take this trick, so it is a safe place for {prize}.</source>
        <translation>這一墩你不會吃到，正好把{prize}送出去。</translation>
    </message>
    <message>
        <source>You did as well as Expert.</source>
        <translation>你打得和專家一樣好。</translation>
    </message>
    <message>
        <source>You dropped this.</source>
        <translation>你的東西掉了。</translation>
    </message>
    <message>
        <source>You expose {card}.</source>
        <translation>你亮出{card}。</translation>
    </message>
    <message>
        <source>You had only one other spade, so two leads forced the Pig out. Exposed, it cost 200.</source>
        <translation>你只有另一張黑桃，被拱兩次豬就出來了。因為亮過，扣了 200 分。</translation>
    </message>
    <message>
        <source>You have a seat</source>
        <translation>你有一個座位</translation>
    </message>
    <message>
        <source>You have already taken the Sheep, for +100. Do you want this trick?</source>
        <translation>你已經吃到羊，有 +100。這墩你要不要？</translation>
    </message>
    <message>
        <source>You have left the room.</source>
        <translation>你已離開房間。</translation>
    </message>
    <message>
        <source>You have no card to expose.</source>
        <translation>你沒有可以亮的牌。</translation>
    </message>
    <message>
        <source>You have no clubs, so here is a chance to give a card away. Choose your costliest.</source>
        <translation>你沒有梅花，正好可以送走一張牌。挑扣分最多的那張。</translation>
    </message>
    <message>
        <source>You have no seat in this room.</source>
        <translation>你在這個房間沒有座位。</translation>
    </message>
    <message>
        <source>You have no such deal.</source>
        <translation>你沒有這一局。</translation>
    </message>
    <message>
        <source>You have seen these cards, so the deal will earn no coins.</source>
        <translation>你已經看過這些牌，所以這局不給金幣。</translation>
    </message>
    <message>
        <source>You have taken all {number} hearts so far.</source>
        <translation>到目前為止的 {number} 張紅心全是你吃的。</translation>
    </message>
    <message>
        <source>You have taken eight hearts, for −126. But whoever takes all 13 scores +200 instead.</source>
        <translation>你已經吃了八張紅心，−126 分。不過吃下全部 13 張的人，反而得 +200。</translation>
    </message>
    <message>
        <source>You have taken every heart so far. Take the rest too.</source>
        <translation>出過的紅心都在你這裡，把剩下的也收齊。</translation>
    </message>
    <message>
        <source>You have the {coins} coins that it costs.</source>
        <translation>你的金幣夠了，需要 {coins} 金幣。</translation>
    </message>
    <message>
        <source>You have won the tour!</source>
        <translation>你贏得了巡迴賽！</translation>
    </message>
    <message>
        <source>You hold every diamond above the Sheep, so nobody can catch it. It is now worth +200.</source>
        <translation>比羊大的方塊都在你手上，誰也抓不走。現在牠值 +200。</translation>
    </message>
    <message>
        <source>You hold the Pig and the Sheep. Click the one that you would like doubled, then Expose.</source>
        <translation>豬和羊都在你手上。點選你想加倍的那張，再按「亮牌」。</translation>
    </message>
    <message>
        <source>You hold the Pig, ♠Q. Make someone else take it.</source>
        <translation>豬（♠Q）在你手上，讓別家吃下牠。</translation>
    </message>
    <message>
        <source>You hold the Sheep, ♦J. Take it in a trick of your own.</source>
        <translation>羊（♦J）在你手上，把牠收進自己的墩裡。</translation>
    </message>
    <message>
        <source>You hold two more, and the others hold ♥J, ♥10 and ♥9. Which card will bring those in?</source>
        <translation>你手上還有兩張，♥J、♥10、♥9 在別人手上。出哪張能把它們吃進來？</translation>
    </message>
    <message>
        <source>You lead first. In later deals, each player in turn.</source>
        <translation>由你先出。之後每局輪流先出。</translation>
    </message>
    <message>
        <source>You let it go, and stay at −100.</source>
        <translation>你躲開了，維持在 −100。</translation>
    </message>
    <message>
        <source>You may still give it away on another suit at any time.</source>
        <translation>打別的花色而你缺門時，隨時都可以把它墊掉。</translation>
    </message>
    <message>
        <source>You must play the suit that was led, if you have it. Click any of your clubs.</source>
        <translation>手上有首張的花色，就一定要跟。點選任何一張梅花。</translation>
    </message>
    <message>
        <source>You need {coins} more coins.</source>
        <translation>還差 {coins} 金幣。</translation>
    </message>
    <message>
        <source>You no longer have a seat in this room.</source>
        <translation>你在這個房間已經沒有座位了。</translation>
    </message>
    <message>
        <source>You play last, and the trick holds no penalty.</source>
        <translation>你最後出牌，這一墩沒有負分。</translation>
    </message>
    <message>
        <source>You play this instead</source>
        <translation>你改出這張</translation>
    </message>
    <message>
        <source>You play {card}.</source>
        <translation>你出{card}。</translation>
    </message>
    <message>
        <source>You stay at +100. With the Transformer you would have had +200.</source>
        <translation>你還是 +100。吃下變壓器的話就有 +200 了。</translation>
    </message>
    <message>
        <source>You stayed under ♥9, so all four hearts count against the player opposite.</source>
        <translation>你出得比 ♥9 小，四張紅心都扣在對面的玩家頭上。</translation>
    </message>
    <message>
        <source>You still have a seat with friends.</source>
        <translation>朋友的牌桌上還留著你的座位。</translation>
    </message>
    <message>
        <source>You still have a seat with friends. Another room would take its place.</source>
        <translation>朋友的牌桌上還留著你的座位。進入別的房間就會放棄它。</translation>
    </message>
    <message>
        <source>You still hold the Pig, and no card would have cost them more.</source>
        <translation>豬還在你手上，而牠才是最能讓對手扣分的牌。</translation>
    </message>
    <message>
        <source>You still hold ♥A. It is −50, and it takes any trick of hearts that you play it to.</source>
        <translation>♥A 還在你手上。它值 −50，而且拿它跟紅心，一定會吃下那墩。</translation>
    </message>
    <message>
        <source>You take the trick</source>
        <translation>你吃下這墩</translation>
    </message>
    <message>
        <source>You take the trick with {cards} in it, and have {score}.</source>
        <translation>你吃下這墩，得到{cards}，目前 {score} 分。</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>你吃下這墩。</translation>
    </message>
    <message>
        <source>You take {prize} instead of {name}.</source>
        <translation>吃到{prize}的是你，不是{name}。</translation>
    </message>
    <message>
        <source>You took {card}.</source>
        <translation>你吃到了{card}。</translation>
    </message>
    <message>
        <source>You win the deal!</source>
        <translation>這局你贏了！</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>你贏得比賽了！</translation>
    </message>
    <message>
        <source>Your ace took a trick worth nothing. Now you have no card that can catch the Sheep.</source>
        <translation>你的 A 吃了一墩沒有分的牌，現在沒有牌抓得到羊了。</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>你的手牌</translation>
    </message>
    <message>
        <source>Your collection is complete</source>
        <translation>你的收藏已經到齊</translation>
    </message>
    <message>
        <source>Your data was not deleted</source>
        <translation>你的資料沒有刪除</translation>
    </message>
    <message>
        <source>Your deal is waiting where you left it, and still counts for this day.</source>
        <translation>你的牌局還停在離開的地方，打完仍算在這一天。</translation>
    </message>
    <message>
        <source>Your exposed Sheep is worth +200.</source>
        <translation>你亮出的羊值 +200。</translation>
    </message>
    <message>
        <source>Your friends will have to wait, or play on without you. “Play with friends” brings you back.</source>
        <translation>朋友們只好等你，或是不等你繼續玩。選「和朋友玩」就能回來。</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>你的手牌</translation>
    </message>
    <message>
        <source>Your heart was the highest, so you took all four. See what that did to your score.</source>
        <translation>你的紅心最大，四張全吃進來了。看看你的分數。</translation>
    </message>
    <message>
        <source>Your homework.</source>
        <translation>這是你的功課。</translation>
    </message>
    <message>
        <source>Your king was the highest spade, so the trick is yours.</source>
        <translation>你的 K 是最大的黑桃，這墩歸你。</translation>
    </message>
    <message>
        <source>Your last ranked deal earned {coins} coins.</source>
        <translation>上一局排位賽得到 {coins} 金幣。</translation>
    </message>
    <message>
        <source>Your lead: play any card</source>
        <translation>由你先出：任何一張都可以</translation>
    </message>
    <message>
        <source>Your low spade kept you safe. But you are running out of them.</source>
        <translation>小黑桃保住了你，不過你的小黑桃快用完了。</translation>
    </message>
    <message>
        <source>Your most frequent mistake  ·  costly plays: {count} of {total}</source>
        <translation>你最常犯的失誤  ·  {total} 次失誤中有 {count} 次</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Your name, your ranked deals and your places will be deleted from {address} for good. Your profile keeps its coins.</source>
        <translation>你的名稱、排位賽牌局和名次會從 {address} 永久刪除。玩家檔案裡的金幣會保留。</translation>
    </message>
    <message>
        <source>Your own copy of {name}.</source>
        <translation>你自己的「{name}」副本。</translation>
    </message>
    <message>
        <source>Your own mix</source>
        <translation>你自己的搭配</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>你的對家</translation>
    </message>
    <message>
        <source>Your partner had to take that, so it counts against your own side.</source>
        <translation>對家只好吃下那張牌，扣的是你們自己這隊的分。</translation>
    </message>
    <message>
        <source>Your partner is winning again, with ♣A. You have no clubs, so choose what to give.</source>
        <translation>這墩又是對家的 ♣A 最大。你沒有梅花，想想該墊哪張。</translation>
    </message>
    <message>
        <source>Your partner is winning this trick with ♦A. Add something good to it.</source>
        <translation>對家的 ♦A 是這墩最大的。送他一張好牌吧。</translation>
    </message>
    <message>
        <source>Your partner took the Sheep: +100 for your side.</source>
        <translation>對家吃到了羊：你們這隊 +100。</translation>
    </message>
    <message>
        <source>Your partner {names} is winning with {others}.</source>
        <translation>目前對家{names}的 {others} 最大。</translation>
    </message>
    <message>
        <source>Your partner's ace took nothing, and the other side may still catch your Sheep.</source>
        <translation>對家的 A 什麼也沒吃到，你的羊還可能被對手抓走。</translation>
    </message>
    <message>
        <source>Your picture on the table</source>
        <translation>牌桌上的自訂圖片</translation>
    </message>
    <message>
        <source>Your place</source>
        <translation>你的名次</translation>
    </message>
    <message>
        <source>Your prize</source>
        <translation>你的獎品</translation>
    </message>
    <message>
        <source>Your profiles need mending</source>
        <translation>玩家檔案需要修復</translation>
    </message>
    <message>
        <source>Your room</source>
        <translation>你的房間</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>你的座位</translation>
    </message>
    <message>
        <source>Your seat…</source>
        <translation>你的座位…</translation>
    </message>
    <message>
        <source>Your table on the tour is waiting for you.</source>
        <translation>巡迴賽的那一桌還在等你。</translation>
    </message>
    <message>
        <source>Your time ran out. Play a card, or press the button, to take your hand back.</source>
        <translation>你的時間到了。出一張牌或按下按鈕，就能拿回手牌。</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <comment>said to a slow player</comment>
        <translation>輪到你囉！</translation>
    </message>
    <message>
        <source>Your turn: follow {suit}</source>
        <translation>輪到你：請跟 {suit}</translation>
    </message>
    <message>
        <source>Your turn: no {suit}, so play any card</source>
        <translation>輪到你：沒有 {suit}，可以任意墊牌</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>輸入文字</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>在你手上</translation>
    </message>
    <message>
        <source>Yours, {seconds} s</source>
        <translation>自訂，{seconds} 秒</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>鋸齒</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <comment>effects</comment>
        <translation>之字形</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>a card appears twice in “hand” and “plays”</source>
        <translation>有一張牌在「hand」和「plays」裡出現兩次</translation>
    </message>
    <message>
        <source>a deal has 4 hands, not {count}</source>
        <translation>一局應該有 4 手牌，而不是 {count} 手</translation>
    </message>
    <message>
        <source>a prop belongs to no card, so it cannot be on the face or erase it</source>
        <translation>道具不屬於任何一張牌，所以不能貼在牌面上，也不能擦除牌面</translation>
    </message>
    <message>
        <source>a record is a JSON object with hands and plays</source>
        <translation>牌譜必須是含有 hands 和 plays 的 JSON 物件</translation>
    </message>
    <message>
        <source>a seat in “{field}” must be 0, 1, 2 or 3</source>
        <translation>「{field}」裡的座位必須是 0、1、2 或 3</translation>
    </message>
    <message>
        <source>a skin</source>
        <translation>某個造型</translation>
    </message>
    <message>
        <source>a sound may last {count} seconds at most</source>
        <translation>聲音最長只能 {count} 秒</translation>
    </message>
    <message>
        <source>a worker process ended early</source>
        <translation>背景處理程序提早結束了</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>average score</source>
        <translation>平均得分</translation>
    </message>
    <message>
        <source>beat Expert</source>
        <translation>勝過專家</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>cannot be exposed</source>
        <translation>不能亮</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>不能出</translation>
    </message>
    <message>
        <source>cannot be {value}</source>
        <translation>不能是 {value}</translation>
    </message>
    <message>
        <source>cards must be at rest within {time} ms</source>
        <translation>牌必須在 {time} 毫秒內停下來</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>cutting away what is hidden would leave more than {count} layers</source>
        <translation>裁掉看不見的部分後，圖層會超過 {count} 個</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date format of Qt's</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>damaged JSON at column {column}: {cause}</source>
        <translation>JSON 在第 {column} 個字元處有誤：{cause}</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date format of Qt's</comment>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>deal, and {count} abandoned</source>
        <translation>局數（另放棄 {count} 局）</translation>
    </message>
    <message>
        <source>deals, and {count} abandoned</source>
        <translation>局數（另放棄 {count} 局）</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>everything must be gone within {time} ms</source>
        <translation>所有效果都必須在 {time} 毫秒內消失</translation>
    </message>
    <message>
        <source>exposed</source>
        <translation>已亮牌</translation>
    </message>
    <message>
        <source>format {version} is from a newer Gong Zhu; update the game</source>
        <translation>格式 {version} 來自較新版的拱豬，請更新遊戲</translation>
    </message>
    <message>
        <source>glyphs must have exactly the keys {keys}</source>
        <translation>glyphs 的鍵必須正好是 {keys}</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>紅心</translation>
    </message>
    <message>
        <source>is not written in the expected form</source>
        <translation>格式不對</translation>
    </message>
    <message>
        <source>it answered {answer}: {cause}</source>
        <translation>回應了 {answer}：{cause}</translation>
    </message>
    <message>
        <source>it belongs to a newer server or to another program</source>
        <translation>屬於較新版的伺服器或其他程式</translation>
    </message>
    <message>
        <source>it can have {count} particles and pieces at most</source>
        <translation>粒子和碎片合計最多 {count} 個</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>無法讀取</translation>
    </message>
    <message>
        <source>it ended without answering, with exit status {status}</source>
        <translation>沒有回應就結束了，結束代碼為 {status}</translation>
    </message>
    <message>
        <source>it expands to more than a million shapes</source>
        <translation>展開後超過一百萬個圖形</translation>
    </message>
    <message>
        <source>it exposed {card}, which it may not</source>
        <translation>亮出了不能亮的 {card}</translation>
    </message>
    <message>
        <source>it has more than {count} megapixels</source>
        <translation>超過 {count} 百萬像素</translation>
    </message>
    <message>
        <source>it holds more than 100,000 files</source>
        <translation>裡面的檔案超過 100,000 個</translation>
    </message>
    <message>
        <source>it holds more than 2,000 files</source>
        <translation>裡面超過 2,000 個檔案</translation>
    </message>
    <message>
        <source>it holds no profiles</source>
        <translation>裡面沒有玩家檔案</translation>
    </message>
    <message>
        <source>it holds two skins with the same id</source>
        <translation>裡面有兩個造型的 id 相同</translation>
    </message>
    <message>
        <source>it is a PySolFC set of type {type}; only type 1 has the 52 French cards</source>
        <translation>這是第 {type} 類的 PySolFC 牌組；只有第 1 類才是 52 張的撲克牌</translation>
    </message>
    <message>
        <source>it is a folder, not a bundle or a pack</source>
        <translation>它是資料夾，不是造型檔案或造型合輯</translation>
    </message>
    <message>
        <source>it is an SVG of more than 32 MB</source>
        <translation>這個 SVG 超過 32 MB</translation>
    </message>
    <message>
        <source>it is damaged, and was left alone</source>
        <translation>檔案已損毀，沒有更動</translation>
    </message>
    <message>
        <source>it is damaged; install the game again</source>
        <translation>檔案已損毀，請重新安裝遊戲</translation>
    </message>
    <message>
        <source>it is damaged; restore it, or delete it and send out new invitations</source>
        <translation>檔案已損毀；請還原它，或刪除後重新發出邀請</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>內容是空的</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way other than Deflate</source>
        <translation>已加密，或不是用 Deflate 壓縮的</translation>
    </message>
    <message>
        <source>it is from a newer Gong Zhu, and was left alone; update the game</source>
        <translation>來自較新版的拱豬，因此沒有更動；請更新遊戲</translation>
    </message>
    <message>
        <source>it is incomplete: its parts must be {slots}</source>
        <translation>內容不完整：必須有 {slots} 這些配件</translation>
    </message>
    <message>
        <source>it is incomplete: {member} is missing</source>
        <translation>內容不完整：缺少 {member}</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>檔案超過 {size} MB</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>找不到這個檔案</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, HEIC, WebP, GIF, BMP, TIFF, AVIF or SVG picture</source>
        <translation>不是 PNG、JPEG、HEIC、WebP、GIF、BMP、TIFF、AVIF 或 SVG 圖片</translation>
    </message>
    <message>
        <source>it is not a WAV, MP3, FLAC or Ogg Vorbis sound</source>
        <translation>它不是 WAV、MP3、FLAC 或 Ogg Vorbis 聲音檔</translation>
    </message>
    <message>
        <source>it is not a checkpoint of these networks</source>
        <translation>它不是這些網路的訓練檢查點</translation>
    </message>
    <message>
        <source>it is not a level or a character, and does not run as a command: {cause}</source>
        <translation>它不是難度或角色，也無法當成指令執行：{cause}</translation>
    </message>
    <message>
        <source>it is not a readable picture</source>
        <translation>不是可讀取的圖片</translation>
    </message>
    <message>
        <source>it is not a readable {format} picture</source>
        <translation>不是可讀取的 {format} 圖片</translation>
    </message>
    <message>
        <source>it is not a sheet of 13 × 5 cards</source>
        <translation>不是 13 × 5 張的整版牌圖</translation>
    </message>
    <message>
        <source>it is not a skin, an SVG sheet of cards, or a folder or zip of cards</source>
        <translation>不是造型、SVG 整版牌圖，也不是放牌圖的資料夾或 zip 檔</translation>
    </message>
    <message>
        <source>it is not a skin: {member} is missing</source>
        <translation>不是造型檔：缺少 {member}</translation>
    </message>
    <message>
        <source>it is not a zip, or is damaged or cut short ({cause})</source>
        <translation>不是 zip 檔，或是已損毀、不完整（{cause}）</translation>
    </message>
    <message>
        <source>it is not an exported profile, or it is damaged</source>
        <translation>不是匯出的玩家檔案，或是已經損毀</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>不是一般的檔案</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>不是 UTF-8 或 UTF-16 編碼的文字</translation>
    </message>
    <message>
        <source>it is not text; save it as UTF-8</source>
        <translation>它不是文字檔；請以 UTF-8 儲存</translation>
    </message>
    <message>
        <source>it is not the turn of seat {seat}</source>
        <translation>還沒輪到座位 {seat}</translation>
    </message>
    <message>
        <source>it is not valid JSON: {cause}</source>
        <translation>不是有效的 JSON：{cause}</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>檔案是唯讀的</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>裡面沒有聲音</translation>
    </message>
    <message>
        <source>it is the studio's own file, with the original pictures; choose another name</source>
        <translation>這是工作室的存檔，裡面有原始圖片；請改用其他名稱</translation>
    </message>
    <message>
        <source>it is too long and thin to be a card</source>
        <translation>太過細長，不像是一張牌</translation>
    </message>
    <message>
        <source>it names no SVG file under [KDE Backdeck]</source>
        <translation>[KDE Backdeck] 底下沒有指定 SVG 檔</translation>
    </message>
    <message>
        <source>it needs a certificate and that certificate's key, in PEM and with no password</source>
        <translation>需要憑證和該憑證的私鑰，格式為 PEM 且未設密碼</translation>
    </message>
    <message>
        <source>it needs {kind}/{id}, which this Gong Zhu does not have</source>
        <translation>需要 {kind}/{id}，但這個版本的拱豬沒有</translation>
    </message>
    <message>
        <source>it played {card} in trick {trick}. {rule}</source>
        <translation>在第 {trick} 墩出了 {card}。{rule}</translation>
    </message>
    <message>
        <source>it unpacks to more than 300 MB</source>
        <translation>解壓縮後超過 300 MB</translation>
    </message>
    <message>
        <source>its art cannot be drawn</source>
        <translation>無法繪製裡面的圖案</translation>
    </message>
    <message>
        <source>its art takes too long to draw</source>
        <translation>圖案繪製太久</translation>
    </message>
    <message>
        <source>its format must be a number from 1 to {newest}</source>
        <translation>它的格式必須是 1 到 {newest} 之間的數字</translation>
    </message>
    <message>
        <source>its id is {id}, but its folder is {folder}</source>
        <translation>id 是 {id}，資料夾卻叫 {folder}</translation>
    </message>
    <message>
        <source>its match is already over</source>
        <translation>這場比賽已經結束</translation>
    </message>
    <message>
        <source>its outlines come to more than 8 MB; delete some text or pen strokes</source>
        <translation>外框資料超過 8 MB，請刪掉一些文字或筆畫</translation>
    </message>
    <message>
        <source>its sprites, in all their inks, must fit {count} images and {area} squares</source>
        <translation>小圖連同各種顏色，不能超過 {count} 張圖和 {area} 格的面積</translation>
    </message>
    <message>
        <source>its text holds half of a character</source>
        <translation>文字中有不完整的字元</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>king</source>
        <translation>K</translation>
    </message>
    <message>
        <source>level with Expert</source>
        <translation>與專家打平</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>must be a colour, such as #c8202f</source>
        <translation>必須是顏色，例如 #c8202f</translation>
    </message>
    <message>
        <source>must be a list in square brackets</source>
        <translation>必須是方括號中的清單</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>必須是數字</translation>
    </message>
    <message>
        <source>must be a number, or keys such as "0 out 1@0.3 0"</source>
        <translation>必須是數字，或像 "0 out 1@0.3 0" 這樣的關鍵影格</translation>
    </message>
    <message>
        <source>must be a plain file name that ends in {endings}</source>
        <translation>必須是以 {endings} 結尾的單純檔名</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>必須是整數</translation>
    </message>
    <message>
        <source>must be at least {limit}</source>
        <translation>不能小於 {limit}</translation>
    </message>
    <message>
        <source>must be at most {limit}</source>
        <translation>不能大於 {limit}</translation>
    </message>
    <message>
        <source>must be fields in curly brackets</source>
        <translation>必須是大括號中的欄位</translation>
    </message>
    <message>
        <source>must be more than {limit}</source>
        <translation>必須大於 {limit}</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>必須是加上引號的文字</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必須是 true 或 false</translation>
    </message>
    <message>
        <source>must have at least {limit} items</source>
        <translation>至少要有 {limit} 項</translation>
    </message>
    <message>
        <source>must have at most {limit} characters</source>
        <translation>最多 {limit} 個字元</translation>
    </message>
    <message>
        <source>must have at most {limit} items</source>
        <translation>最多 {limit} 項</translation>
    </message>
    <message>
        <source>must have from 1 to {count} keys, and end with one</source>
        <translation>必須有 1 到 {count} 個關鍵影格，並以關鍵影格結尾</translation>
    </message>
    <message>
        <source>must have {count} items</source>
        <translation>必須有 {count} 項</translation>
    </message>
    <message>
        <source>must match {pattern}</source>
        <translation>必須符合 {pattern}</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>不能是空的</translation>
    </message>
    <message>
        <source>must stay between -{limit} and {limit}</source>
        <translation>必須介於 -{limit} 和 {limit} 之間</translation>
    </message>
    <message>
        <source>names a file, but there is no folder to find it in</source>
        <translation>指定了檔案，卻沒有可供尋找的資料夾</translation>
    </message>
    <message>
        <source>no answer in {seconds} seconds</source>
        <translation>{seconds} 秒內沒有回應</translation>
    </message>
    <message>
        <source>no cards were found in it; name pictures like queen_of_spades.png or QS.png</source>
        <translation>裡面找不到牌；圖片請命名成 queen_of_spades.png 或 QS.png 這樣的格式</translation>
    </message>
    <message>
        <source>nothing may flash more than {count} times a second</source>
        <translation>每秒閃爍不能超過 {count} 次</translation>
    </message>
    <message>
        <source>pictures of cards can have a size of 2 at most</source>
        <translation>牌的圖片大小最多是 2</translation>
    </message>
    <message>
        <source>player “{name}”: {cause}</source>
        <translation>玩家「{name}」：{cause}</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>seat {seat} cannot have exposed {card}</source>
        <translation>座位 {seat} 不可能亮出 {card}</translation>
    </message>
    <message>
        <source>seat {seat} has {count} cards, not 13</source>
        <translation>座位 {seat} 有 {count} 張牌，應該是 13 張</translation>
    </message>
    <message>
        <source>seat {seat} may not expose {card}. {rule}</source>
        <translation>座位 {seat} 不能亮 {card}。{rule}</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>建議出這張</translation>
    </message>
    <message>
        <source>the JSON is too deep or has a huge number</source>
        <translation>JSON 的層次太深，或含有過大的數字</translation>
    </message>
    <message>
        <source>the Pig</source>
        <translation>豬</translation>
    </message>
    <message>
        <source>the SVG cannot be drawn</source>
        <translation>無法繪製這個 SVG</translation>
    </message>
    <message>
        <source>the SVG has a document type or a style sheet, which a skin may not</source>
        <translation>SVG 含有文件類型宣告或樣式表，造型裡不能使用</translation>
    </message>
    <message>
        <source>the SVG has an id that is repeated or malformed</source>
        <translation>SVG 裡有重複或格式不對的 id</translation>
    </message>
    <message>
        <source>the SVG has nothing on its page</source>
        <translation>SVG 的頁面上沒有任何內容</translation>
    </message>
    <message>
        <source>the SVG is damaged ({cause})</source>
        <translation>SVG 已損毀（{cause}）</translation>
    </message>
    <message>
        <source>the SVG refers to something outside itself</source>
        <translation>SVG 參照了外部的內容</translation>
    </message>
    <message>
        <source>the SVG uses &lt;{element}&gt;, which a skin may not</source>
        <translation>SVG 用到了 &lt;{element}&gt;，造型裡不能使用</translation>
    </message>
    <message>
        <source>the Sheep</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>the Transformer</source>
        <translation>變壓器</translation>
    </message>
    <message>
        <source>the back</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>the deal was abandoned after {count} plays, so it has no score</source>
        <translation>這一局在出了 {count} 張牌後就放棄了，所以沒有分數</translation>
    </message>
    <message>
        <source>the id {id} cannot be the name of a folder on Windows</source>
        <translation>ID {id} 在 Windows 上不能當作資料夾名稱</translation>
    </message>
    <message>
        <source>the leader must be seat 0, 1, 2 or 3, not {leader}</source>
        <translation>先出牌的必須是座位 0、1、2 或 3，不能是 {leader}</translation>
    </message>
    <message>
        <source>the line has no “{field}”</source>
        <translation>這一行缺少「{field}」</translation>
    </message>
    <message>
        <source>the line is not a JSON object</source>
        <translation>這一行不是 JSON 物件</translation>
    </message>
    <message>
        <source>the numbers in the names do not say which card is which. Give the order of the suits and of the ranks, starting at {first}: --order "CDHS A-K" is clubs, diamonds, hearts, spades, each from ace to king. The ranks may also be 2-A, A-2 or K-A. Add "by rank" if the four cards of each rank come together. If {first} is not a card, rename it back or joker</source>
        <translation>檔名裡的編號看不出哪張是哪張牌。請從 {first} 起給出花色和點數的順序：--order "CDHS A-K" 表示梅花、方塊、紅心、黑桃，各從 A 到 K。點數也可以是 2-A、A-2 或 K-A。若同點數的四張排在一起，請加上 "by rank"。若 {first} 不是牌，請改名為 back 或 joker</translation>
    </message>
    <message>
        <source>the numbers in the names do not say which rank is which. Give the order from the lowest number: --order A-K or --order 2-A. If the suits are numbered too, put them first: --order "SHCD A-K"</source>
        <translation>檔名裡的編號看不出哪個是哪個點數。請從最小的編號起給出順序：--order A-K 或 --order 2-A。若花色也是編號，請寫在前面：--order "SHCD A-K"</translation>
    </message>
    <message>
        <source>the numbers in the names do not say which suit is which. Give the order of the suits, from the lowest number: --order SHCD is spades, hearts, clubs, diamonds</source>
        <translation>檔名裡的編號看不出哪個是哪種花色。請從最小的編號起給出花色的順序：--order SHCD 表示黑桃、紅心、梅花、方塊</translation>
    </message>
    <message>
        <source>the picture is damaged ({cause})</source>
        <translation>圖片已損毀（{cause}）</translation>
    </message>
    <message>
        <source>the picture {picture} cannot be drawn</source>
        <translation>無法繪製圖片 {picture}</translation>
    </message>
    <message>
        <source>the record has no “{field}”</source>
        <translation>牌譜缺少「{field}」</translation>
    </message>
    <message>
        <source>the record has {count} plays, not 52</source>
        <translation>牌譜裡出了 {count} 張牌，應該是 52 張</translation>
    </message>
    <message>
        <source>the times of its keys must rise</source>
        <translation>關鍵影格的時間必須遞增</translation>
    </message>
    <message>
        <source>the tour takes --tries, not --matches</source>
        <translation>巡迴賽要用 --tries，不能用 --matches</translation>
    </message>
    <message>
        <source>there is no such field as “{name}”</source>
        <translation>沒有「{name}」這個欄位</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>找不到這個檔案</translation>
    </message>
    <message>
        <source>these cards are missing: {cards}</source>
        <translation>缺少這些牌：{cards}</translation>
    </message>
    <message>
        <source>these look like photos, not a deck of cards. To put photos on cards, open the studio and choose Family photos. If they are cards, name them like queen_of_spades.jpg</source>
        <translation>這些看起來是照片，不是一副牌。想把照片放到牌上，請開啟工作室並選擇「全家福」。如果它們是牌，請命名為「黑桃Q.jpg」這樣的名稱</translation>
    </message>
    <message>
        <source>this moment moves no card, so it can have only props</source>
        <translation>這個時機不移動牌，所以只能有道具</translation>
    </message>
    <message>
        <source>trick {trick}: seat {seat} may not play {card}. {rule}</source>
        <translation>第 {trick} 墩：座位 {seat} 不能出 {card}。{rule}</translation>
    </message>
    <message>
        <source>win ({percent}%)</source>
        <translation>勝局（{percent}%）</translation>
    </message>
    <message>
        <source>win in a row (now {count})</source>
        <translation>最長連勝（目前 {count}）</translation>
    </message>
    <message>
        <source>wins ({percent}%)</source>
        <translation>勝局（{percent}%）</translation>
    </message>
    <message>
        <source>wins in a row (now {count})</source>
        <translation>最長連勝（目前 {count}）</translation>
    </message>
    <message>
        <source>without the Pig (now {count})</source>
        <translation>連續沒吃豬（目前 {count}）</translation>
    </message>
    <message>
        <source>{balance} coins to spend in the wardrobe, of {lifetime} ever earned.</source>
        <translation>累計獲得 {lifetime} 金幣，還有 {balance} 金幣可以在衣櫥使用。</translation>
    </message>
    <message>
        <source>{balance} of {price} coins</source>
        <translation>{balance} / {price} 金幣</translation>
    </message>
    <message>
        <source>{card}</source>
        <translation>{card}</translation>
    </message>
    <message>
        <source>{card} adds no penalty to the trick.</source>
        <translation>{card} 不會給這一墩添負分。</translation>
    </message>
    <message>
        <source>{card} beats all the {suit} still out, so spend it before it wins a costly trick.</source>
        <translation>{card} 比外面所有{suit}都大，趁早出掉，免得以後吃到負分。</translation>
    </message>
    <message>
        <source>{card} beats most of the {suit} still out, so spend it before it wins a costly trick.</source>
        <translation>{card} 比外面大多數{suit}都大，趁早出掉，免得以後吃到負分。</translation>
    </message>
    <message>
        <source>{card} cost about {points} points</source>
        <translation>{card} 損失約 {points} 分</translation>
    </message>
    <message>
        <source>{card} costs {number} points to whoever takes this trick, and that cannot be you.</source>
        <translation>{card} 會讓吃這一墩的人扣 {number} 分，而那個人不會是你。</translation>
    </message>
    <message>
        <source>{card} draws out {suit} while you keep {prize} back.</source>
        <translation>用 {card} 引出{suit}，{prize}先留著。</translation>
    </message>
    <message>
        <source>{card} is dealt more than once</source>
        <translation>{card} 發了不只一次</translation>
    </message>
    <message>
        <source>{card} is high enough to catch {prize} if it falls.</source>
        <translation>如果{prize}出來，{card} 夠大，抓得到。</translation>
    </message>
    <message>
        <source>{card} is sure to take the trick, and at least {number} points of hearts.</source>
        <translation>{card} 一定會吃下這一墩，紅心至少扣 {number} 分。</translation>
    </message>
    <message>
        <source>{card} is sure to take the trick.</source>
        <translation>{card} 一定會吃下這一墩。</translation>
    </message>
    <message>
        <source>{card} is the last of your {suit}, so you can discard when they are led.</source>
        <translation>{card} 是你最後一張{suit}，以後有人領出這門就能墊牌。</translation>
    </message>
    <message>
        <source>{card} is the last of your {suit}, so you may get to discard {prize} on them.</source>
        <translation>{card} 是你最後一張{suit}，以後可能有機會墊掉{prize}。</translation>
    </message>
    <message>
        <source>{card} is too low to catch {prize}, and leading {suit} helps to flush it out.</source>
        <translation>{card} 夠小，吃不到{prize}，而領出{suit}能幫忙把它逼出來。</translation>
    </message>
    <message>
        <source>{card} is your highest card that stays under {others}, so it is safe to spend now.</source>
        <translation>{card} 是你比 {others} 小的牌裡最大的，現在出掉很安全。</translation>
    </message>
    <message>
        <source>{card} is {prize}.</source>
        <translation>{card} 是{prize}。</translation>
    </message>
    <message>
        <source>{card} keeps open your chance of All Hearts.</source>
        <translation>{card} 保住你收全紅的機會。</translation>
    </message>
    <message>
        <source>{card} keeps open your partner's chance of All Hearts.</source>
        <translation>{card} 保住對家收全紅的機會。</translation>
    </message>
    <message>
        <source>{card} keeps your goal in reach.</source>
        <translation>出 {card} 就還能達成目標。</translation>
    </message>
    <message>
        <source>{card} keeps your hearts, which you may need to stop All Hearts.</source>
        <translation>出 {card} 能留住紅心，破收全紅時可能用得上。</translation>
    </message>
    <message>
        <source>{card} keeps your {others} for ducking a later trick.</source>
        <translation>出 {card}，把 {others} 留著以後躲牌。</translation>
    </message>
    <message>
        <source>{card} keeps your {others} in case you need to win a trick.</source>
        <translation>出 {card}，把 {others} 留到需要吃墩的時候。</translation>
    </message>
    <message>
        <source>{card} keeps your {others}, a low card with which to give up the lead.</source>
        <translation>出 {card}，把小牌 {others} 留著讓出牌權。</translation>
    </message>
    <message>
        <source>{card} leaves you only {others} in {suit}, so you may soon be able to discard.</source>
        <translation>出了 {card}，{suit}只剩 {others}，可能很快就能墊牌。</translation>
    </message>
    <message>
        <source>{card} leaves {prize} on a trick that {names} is winning.</source>
        <translation>{card} 把{prize}留在{names}正贏著的一墩裡。</translation>
    </message>
    <message>
        <source>{card} lets someone after you drop {prize} on you.</source>
        <translation>出 {card}，後面的人可能把{prize}丟給你。</translation>
    </message>
    <message>
        <source>{card} lets you keep {prize} for a better moment.</source>
        <translation>出 {card}，{prize}就能留到更好的時機。</translation>
    </message>
    <message>
        <source>{card} makes sure that a heart goes to someone else, which stops All Hearts.</source>
        <translation>{card} 確保有一張紅心落到別家，破了收全紅。</translation>
    </message>
    <message>
        <source>{card} offers {prize} to anyone after you who has {others}.</source>
        <translation>出 {card}，後面有 {others} 的人就能吃走{prize}。</translation>
    </message>
    <message>
        <source>{card} puts {prize} on a trick that your partner is winning.</source>
        <translation>{card} 把{prize}送進對家正贏著的一墩。</translation>
    </message>
    <message>
        <source>{card} saves your {others} for catching {prize}.</source>
        <translation>出 {card}，把 {others} 留著抓{prize}。</translation>
    </message>
    <message>
        <source>{card} stays below {prize}, which {others} could catch.</source>
        <translation>{card} 比{prize}小，而 {others} 可能會吃到。</translation>
    </message>
    <message>
        <source>{card} stays under {others}, so you cannot take the trick.</source>
        <translation>{card} 比 {others} 小，你不會吃到這一墩。</translation>
    </message>
    <message>
        <source>{card} takes at least {number} points of hearts, unless someone plays higher.</source>
        <translation>除非有人出更大的，{card} 至少會吃進 {number} 分紅心。</translation>
    </message>
    <message>
        <source>{card} with four colours</source>
        <translation>{card}（四色）</translation>
    </message>
    <message>
        <source>{card}, exposed</source>
        <translation>{card}（亮牌）</translation>
    </message>
    <message>
        <source>{card}, {name}</source>
        <translation>{card}，{name}</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>{cause} This is the board as it was on {date}.</source>
        <translation>{cause}以下是 {date} 的排行榜。</translation>
    </message>
    <message>
        <source>{cause} Trying again…</source>
        <translation>{cause}正在重試…</translation>
    </message>
    <message>
        <source>{cause} Your deal is safe; trying again…</source>
        <translation>{cause}牌局不會遺失，正在重試…</translation>
    </message>
    <message>
        <source>{coins} coins</source>
        <translation>{coins} 金幣</translation>
    </message>
    <message>
        <source>{coins} coins each</source>
        <translation>每題 {coins} 金幣</translation>
    </message>
    <message>
        <source>{coins} coins to spend</source>
        <translation>可用金幣：{coins}</translation>
    </message>
    <message>
        <source>{count} cards still need a picture.</source>
        <translation>還有 {count} 張牌沒有圖。</translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation>{count} 局</translation>
    </message>
    <message>
        <source>{count} of 16 are still to be taken</source>
        <translation>16 張裡還有 {count} 張沒被吃走</translation>
    </message>
    <message>
        <source>{count} of {tables} tables won</source>
        <translation>已過 {count} / {tables} 桌</translation>
    </message>
    <message>
        <source>{count} of {total} solved</source>
        <translation>已破解 {count} / {total}</translation>
    </message>
    <message>
        <source>{count} skins have been installed.</source>
        <translation>已安裝 {count} 個造型。</translation>
    </message>
    <message>
        <source>{days} days in a row</source>
        <translation>連續 {days} 天</translation>
    </message>
    <message>
        <source>{done} of {count} finished</source>
        <translation>已完成 {done} / {count}</translation>
    </message>
    <message>
        <source>{fault} ({count} more like it)</source>
        <translation>{fault}（另有 {count} 處類似）</translation>
    </message>
    <message>
        <source>{field}: {cause}</source>
        <translation>{field}：{cause}</translation>
    </message>
    <message>
        <source>{file} could not be started.</source>
        <translation>無法啟動 {file}。</translation>
    </message>
    <message>
        <source>{file} has been changed by another window or program.</source>
        <translation>{file} 已被其他視窗或程式修改。</translation>
    </message>
    <message>
        <source>{file} is a pack of {count} skins. Install them, and then choose one to edit?</source>
        <translation>{file} 是有 {count} 個造型的合輯。要先安裝，再選一個來編輯嗎？</translation>
    </message>
    <message>
        <source>{file} is damaged ({cause}). Start the game to mend it.</source>
        <translation>{file} 已損毀（{cause}）。請啟動遊戲來修復。</translation>
    </message>
    <message>
        <source>{file} is damaged, and there is no good backup. It will be set aside, not deleted.</source>
        <translation>{file} 已損毀，也沒有完好的備份。它會被移到別處保留，不會刪除。</translation>
    </message>
    <message>
        <source>{file} is damaged. It will be set aside, not deleted. The last good backup is from {date}.</source>
        <translation>{file} 已損毀。它會被移到別處保留，不會刪除。最近一份完好的備份是 {date} 的。</translation>
    </message>
    <message>
        <source>{file} is your own copy, with the original pictures. Export under another name.</source>
        <translation>{file} 是你自己留的檔案，裡面有原始圖片。請換個檔名匯出。</translation>
    </message>
    <message>
        <source>{file}, line {line}: {cause}</source>
        <translation>{file} 第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>{first}
{rest}</source>
        <translation>{first}
{rest}</translation>
    </message>
    <message>
        <source>{first} {rest}</source>
        <comment>sentences</comment>
        <translation>{first}{rest}</translation>
    </message>
    <message>
        <source>{first}, {rest}</source>
        <comment>a list</comment>
        <translation>{first}、{rest}</translation>
    </message>
    <message>
        <source>{font} has no outlines for some of the figures and letters.</source>
        <translation>{font} 缺少部分數字或字母的外框。</translation>
    </message>
    <message>
        <source>{format} cannot be read; save or export the picture as JPEG or PNG first</source>
        <translation>無法讀取 {format}；請先把圖片另存或匯出成 JPEG 或 PNG</translation>
    </message>
    <message>
        <source>{goal}  ·  {standing}</source>
        <translation>{goal}  ·  {standing}</translation>
    </message>
    <message>
        <source>{id} is the id of a built-in part</source>
        <translation>{id} 是內建配件的 id</translation>
    </message>
    <message>
        <source>{kind} ({count})</source>
        <translation>{kind}（{count}）</translation>
    </message>
    <message>
        <source>{kind}/{id} is not installed</source>
        <translation>尚未安裝 {kind}/{id}</translation>
    </message>
    <message>
        <source>{level}: coins ×{factor:g}</source>
        <translation>{level}：金幣 ×{factor:g}</translation>
    </message>
    <message>
        <source>{loss} Starting with {card} does not work.</source>
        <translation>{loss}先出 {card} 行不通。</translation>
    </message>
    <message>
        <source>{loss} You began well, but {card} let it slip.</source>
        <translation>{loss}開頭沒錯，但 {card} 讓機會溜走了。</translation>
    </message>
    <message>
        <source>{names} are the Pigs</source>
        <translation>{names}當豬</translation>
    </message>
    <message>
        <source>{names} has exposed {prize}, and may play it to this trick only if it is alone in its suit.</source>
        <translation>{names}亮了{prize}，除非是單張，這一墩不能出。</translation>
    </message>
    <message>
        <source>{names} has exposed {prize}.</source>
        <translation>{names}亮了{prize}。</translation>
    </message>
    <message>
        <source>{names} has taken all {number} hearts so far.</source>
        <translation>到目前為止的 {number} 張紅心全被{names}吃了。</translation>
    </message>
    <message>
        <source>{names} is winning with {others}.</source>
        <translation>目前{names}的 {others} 最大。</translation>
    </message>
    <message>
        <source>{names} must have {prize}.</source>
        <translation>{prize}一定在{names}手上。</translation>
    </message>
    <message>
        <source>{names} share the deal</source>
        <translation>{names}並列本局第一</translation>
    </message>
    <message>
        <source>{names} share the match</source>
        <translation>{names}並列本場第一</translation>
    </message>
    <message>
        <source>{names} win the deal</source>
        <translation>{names}贏得本局</translation>
    </message>
    <message>
        <source>{names} win the match</source>
        <translation>{names}贏得比賽</translation>
    </message>
    <message>
        <source>{names}, still to play, is out of {suit} and may discard {prize}.</source>
        <translation>還沒出牌的{names}已經沒有{suit}，可能墊{prize}。</translation>
    </message>
    <message>
        <source>{names}, still to play, is out of {suit} and will discard.</source>
        <translation>還沒出牌的{names}已經沒有{suit}，會墊牌。</translation>
    </message>
    <message>
        <source>{names}, still to play, may have {prize}.</source>
        <translation>還沒出牌的{names}可能有{prize}。</translation>
    </message>
    <message>
        <source>{name}  ·  {habit}  ·  {level}</source>
        <translation>{name}  ·  {habit}  ·  {level}</translation>
    </message>
    <message>
        <source>{name} (earlier)</source>
        <translation>{name}（先前的）</translation>
    </message>
    <message>
        <source>{name} (small)</source>
        <translation>{name}（小檔）</translation>
    </message>
    <message>
        <source>{name} (to print)</source>
        <translation>{name}（印刷用）</translation>
    </message>
    <message>
        <source>{name} (to share)</source>
        <translation>{name}（分享用）</translation>
    </message>
    <message>
        <source>{name} by {author}</source>
        <translation>{author} 的 {name}</translation>
    </message>
    <message>
        <source>{name} exposes {card}.</source>
        <translation>{name}亮出{card}。</translation>
    </message>
    <message>
        <source>{name} has changes that are not saved.</source>
        <translation>「{name}」有尚未儲存的變更。</translation>
    </message>
    <message>
        <source>{name} has left, and a computer takes the seat.</source>
        <translation>{name} 離開了，由電腦接手。</translation>
    </message>
    <message>
        <source>{name} has taken every heart so far. Take one, or make another seat take one.</source>
        <translation>出過的紅心都在{name}那裡。自己吃一張，或讓其他人吃一張。</translation>
    </message>
    <message>
        <source>{name} invites you to play</source>
        <translation>{name} 邀你一起玩</translation>
    </message>
    <message>
        <source>{name} is away</source>
        <translation>{name}暫時離開了</translation>
    </message>
    <message>
        <source>{name} is in the wardrobe. Go to the game, which offers to wear it now.</source>
        <translation>「{name}」已放進衣櫥。切換到遊戲，就可以立刻換上。</translation>
    </message>
    <message>
        <source>{name} is made for another moment of the game</source>
        <translation>「{name}」是給遊戲的其他時機用的</translation>
    </message>
    <message>
        <source>{name} is not a house rule; choose from {known}</source>
        <translation>沒有 {name} 這項自訂規則；可用的有 {known}</translation>
    </message>
    <message>
        <source>{name} is not a mono, 16-bit WAV file at 32,000 Hz</source>
        <translation>{name} 不是單聲道、16 位元、32,000 Hz 的 WAV 檔</translation>
    </message>
    <message>
        <source>{name} is not a preset; choose from {known}</source>
        <translation>沒有 {name} 這套規則；可用的有 {known}</translation>
    </message>
    <message>
        <source>{name} is not a readable picture</source>
        <translation>{name} 不是可讀取的圖片</translation>
    </message>
    <message>
        <source>{name} is over {size} KB</source>
        <translation>{name} 超過 {size} KB</translation>
    </message>
    <message>
        <source>{name} is over {size} pixels on a side</source>
        <translation>{name} 的邊長超過 {size} 像素</translation>
    </message>
    <message>
        <source>{name} is the Pig</source>
        <translation>{name}當豬</translation>
    </message>
    <message>
        <source>{name} lasts more than {count} seconds</source>
        <translation>{name} 超過 {count} 秒</translation>
    </message>
    <message>
        <source>{name} plays {card}.</source>
        <translation>{name}出{card}。</translation>
    </message>
    <message>
        <source>{name} says: {text}</source>
        <translation>{name}說：{text}</translation>
    </message>
    <message>
        <source>{name} takes the trick</source>
        <translation>{name}吃下這墩</translation>
    </message>
    <message>
        <source>{name} takes the trick with {cards} in it, and has {score}.</source>
        <translation>{name}吃下這墩，得到{cards}，目前 {score} 分。</translation>
    </message>
    <message>
        <source>{name} takes the trick.</source>
        <translation>{name}吃下這墩。</translation>
    </message>
    <message>
        <source>{name} takes {prize} instead of you.</source>
        <translation>吃到{prize}的是{name}，不是你。</translation>
    </message>
    <message>
        <source>{name} takes {prize} instead of {other}.</source>
        <translation>吃到{prize}的是{name}，不是{other}。</translation>
    </message>
    <message>
        <source>{name} to lead</source>
        <translation>由{name}先出</translation>
    </message>
    <message>
        <source>{name} to play  ·  {suit} led</source>
        <translation>輪到{name}  ·  這墩出 {suit}</translation>
    </message>
    <message>
        <source>{name} took all the hearts.</source>
        <translation>{name}收全紅了。</translation>
    </message>
    <message>
        <source>{name} took {card}.</source>
        <translation>{name}吃到了{card}。</translation>
    </message>
    <message>
        <source>{name} wins the deal</source>
        <translation>{name}贏得本局</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name}贏得比賽</translation>
    </message>
    <message>
        <source>{name} – Gong Zhu skin studio</source>
        <translation>{name} – 拱豬造型工作室</translation>
    </message>
    <message>
        <source>{name}, in use</source>
        <translation>{name}，使用中</translation>
    </message>
    <message>
        <source>{name}, locked, {coins} coins</source>
        <translation>{name}，未解鎖，{coins} 金幣</translation>
    </message>
    <message>
        <source>{name}, my version</source>
        <translation>{name}（我的版本）</translation>
    </message>
    <message>
        <source>{name}, score {score}</source>
        <translation>{name}，{score} 分</translation>
    </message>
    <message>
        <source>{name}, score {score}, to play</source>
        <translation>{name}，{score} 分，輪到出牌</translation>
    </message>
    <message>
        <source>{name}’s room</source>
        <translation>{name}的房間</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one}或{other}</translation>
    </message>
    <message>
        <source>{option} cannot be {value}; choose from {known}</source>
        <translation>{option} 不能是 {value}；可用的有 {known}</translation>
    </message>
    <message>
        <source>{owned} of {total}</source>
        <translation>{owned} / {total}</translation>
    </message>
    <message>
        <source>{place} (practice)</source>
        <translation>{place}（練習）</translation>
    </message>
    <message>
        <source>{points}  ·  playing now</source>
        <translation>{points}  ·  使用中</translation>
    </message>
    <message>
        <source>{preset} rules</source>
        <translation>{preset}規則</translation>
    </message>
    <message>
        <source>{preset}, house rules</source>
        <translation>{preset}（自訂）</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit}{rank}</translation>
    </message>
    <message>
        <source>{rules}  ·  No. {number}</source>
        <translation>{rules}  ·  第 {number} 號</translation>
    </message>
    <message>
        <source>{run} in each suit</source>
        <translation>每種花色 {run}</translation>
    </message>
    <message>
        <source>{run}, four of each</source>
        <translation>{run}，每種各四張</translation>
    </message>
    <message>
        <source>{seconds} seconds left</source>
        <translation>剩下 {seconds} 秒</translation>
    </message>
    <message>
        <source>{sentence}.</source>
        <translation>{sentence}。</translation>
    </message>
    <message>
        <source>{several} and {last}</source>
        <translation>{several}和{last}</translation>
    </message>
    <message>
        <source>{summary} You have enough coins for a new card design!</source>
        <translation>{summary}你的金幣夠解鎖一款新牌面了！</translation>
    </message>
    <message>
        <source>{summary}, match {total}</source>
        <translation>{summary}，本場 {total}</translation>
    </message>
    <message>
        <source>{symbol} {suit}</source>
        <translation>{symbol}{suit}</translation>
    </message>
    <message>
        <source>{table}: won!</source>
        <translation>{table}：過關！</translation>
    </message>
    <message>
        <source>{text} is not a card; cards look like SQ, H10 or ♦J</source>
        <translation>{text} 不是一張牌；牌的寫法像 SQ、H10 或 ♦J</translation>
    </message>
    <message>
        <source>{version} is not a record format</source>
        <translation>{version} 不是牌譜的格式</translation>
    </message>
    <message>
        <source>{word} is neither a number nor one of {known}</source>
        <translation>{word} 既不是數字，也不是 {known} 之一</translation>
    </message>
    <message>
        <source>{word} is not between {least} and {most}</source>
        <translation>{word} 不在 {least} 到 {most} 之間</translation>
    </message>
    <message>
        <source>×4, or {points} alone</source>
        <translation>×4，單獨一張 {points}</translation>
    </message>
    <message>
        <source>“ask” must be “play” or “expose”</source>
        <translation>「ask」必須是「play」或「expose」</translation>
    </message>
    <message>
        <source>“exposed” must give the seat of each exposed card</source>
        <translation>「exposed」必須註明每張亮牌的座位</translation>
    </message>
    <message>
        <source>“hands” must be four lists of cards</source>
        <translation>「hands」必須是四份牌的清單</translation>
    </message>
    <message>
        <source>“match” must give four whole numbers as “totals”, and a count as “deals_played”</source>
        <translation>「match」的「totals」必須是四個整數，「deals_played」必須是局數</translation>
    </message>
    <message>
        <source>“{field}” must hold cards</source>
        <translation>「{field}」的內容必須是牌</translation>
    </message>
    <message>
        <source>“{field}” should be spelt “exposed”</source>
        <translation>「{field}」應該拼成「exposed」</translation>
    </message>
    <message>
        <source>“{name}” has been updated.</source>
        <translation>「{name}」已更新。</translation>
    </message>
    <message>
        <source>“{name}” is missing</source>
        <translation>缺少「{name}」</translation>
    </message>
    <message>
        <source>“{name}” is now in {file}</source>
        <translation>「{name}」已存到 {file}</translation>
    </message>
    <message>
        <source>“{name}” is ready.</source>
        <translation>「{name}」可以使用了。</translation>
    </message>
    <message>
        <source>“{name}” leaves the leaderboard. You can restore it here at any time.</source>
        <translation>「{name}」會從排行榜上移除。你隨時可以在這裡還原。</translation>
    </message>
    <message>
        <source>“{name}” uses art that is still locked: {parts}. Free parts stand in for now.</source>
        <translation>「{name}」用到了尚未解鎖的圖案：{parts}。暫時以免費配件代替。</translation>
    </message>
    <message>
        <source>“{name}” was left out. {cause}</source>
        <translation>未匯入「{name}」。{cause}</translation>
    </message>
    <message>
        <source>“{name}” will leave the wardrobe.</source>
        <translation>「{name}」會從衣櫥移除。</translation>
    </message>
    <message>
        <source>“{track}” must end at {value}, or the card is left half way and jumps to its place.</source>
        <translation>「{track}」必須以 {value} 結束，否則牌會停在半途，再跳到定位。</translation>
    </message>
    <message>
        <source>• {point}</source>
        <translation>• {point}</translation>
    </message>
    <message>
        <source>…unless you take them all</source>
        <translation>……除非你全部收下</translation>
    </message>
    <message>
        <source>← Higher</source>
        <translation>← 上一頁</translation>
    </message>
    <message>
        <source>♠6 draws East's ♠A and West's only spade, so the Pig can wait for a trick that West has to win.</source>
        <translation>♠6 引出東家的 ♠A 和西家唯一的黑桃，豬就可以等西家非吃不可的那一墩。</translation>
    </message>
    <message>
        <source>♠9 is winning. Follow suit, and do not take the Pig yourself.</source>
        <translation>目前 ♠9 最大。跟一張黑桃，別自己把豬吃回來。</translation>
    </message>
    <message>
        <source>♠9 was higher than your card, and took the trick. You need a higher spade.</source>
        <translation>♠9 比你的牌大，吃下了這墩。你得出更大的黑桃。</translation>
    </message>
    <message>
        <source>♠9 was led. Take this trick.</source>
        <translation>首張是 ♠9。把這墩吃下來。</translation>
    </message>
    <message>
        <source>♠A leaves East one spade, which must win your ♠3, and the Pig goes on East's ♥A.</source>
        <translation>♠A 讓東家只剩一張黑桃，非吃你的 ♠3 不可，豬就墊給東家的 ♥A。</translation>
    </message>
    <message>
        <source>♠K had to take your Pig, and −100 with it.</source>
        <translation>♠K 只好吃下你的豬，扣 100 分。</translation>
    </message>
    <message>
        <source>♠Q is the Pig. Holding it costs nothing, but whoever takes it loses 100 points.</source>
        <translation>♠Q 是豬。拿在手上不扣分，但吃到牠的人要扣 100 分。</translation>
    </message>
    <message>
        <source>♣10 is the Transformer. It doubles the score of whoever takes it, good or bad.</source>
        <translation>♣10 是變壓器。誰吃到它，分數就加倍，不論正負。</translation>
    </message>
    <message>
        <source>♣10 removes North's club, so once a low diamond has put North in, the only way off lead is into your ♦A and Sheep.</source>
        <translation>♣10 拔掉北家的梅花；小方塊讓北家上手後，北家要脫手就只能撞上你的 ♦A 和羊。</translation>
    </message>
    <message>
        <source>♣J knocks out ♣K, which makes the Transformer a winner and leaves West only diamonds to lead towards your ♦Q.</source>
        <translation>♣J 逼出 ♣K，變壓器就成了大牌，而西家只剩方塊可出，正對著你的 ♦Q。</translation>
    </message>
    <message>
        <source>♣J removes North's club, the Pig puts North in, and North must then lead diamonds into your ♦Q and ♦8.</source>
        <translation>♣J 拔掉北家的梅花，豬讓北家上手，北家只好出方塊，撞上你的 ♦Q 和 ♦8。</translation>
    </message>
    <message>
        <source>♥5 counts only once you take it in a trick. Lead it now, while you can.</source>
        <translation>♥5 要吃進來才算數。趁現在由你先出，把它打出來。</translation>
    </message>
    <message>
        <source>♥A cost the player on your right 50 points, and it can no longer cost you any.</source>
        <translation>♥A 讓右邊的玩家扣了 50 分，也不會再害到你了。</translation>
    </message>
    <message>
        <source>♥J took the trick. Now you cannot have all 13, and your −126 stands.</source>
        <translation>♥J 吃了這墩。13 張收不齊了，−126 分也翻不了身。</translation>
    </message>
    <message>
        <source>♦10 forces out East's bare ♦K, and the Sheep is then the top diamond.</source>
        <translation>♦10 逼出東家單張的 ♦K，羊就成了最大的方塊。</translation>
    </message>
    <message>
        <source>♦8 took the trick, and the lead with it. Play a higher diamond.</source>
        <translation>♦8 吃了這墩，也拿走了出牌權。出大一點的方塊。</translation>
    </message>
    <message>
        <source>♦9 beat your ace. Only the suit that was led can take a trick: there are no trumps.</source>
        <translation>♦9 贏了你的 A。只有首張的花色能吃墩，沒有王牌。</translation>
    </message>
    <message>
        <source>♦9 is enough to win this trick, which keeps ♦J to beat East's ♦10.</source>
        <translation>♦9 就足以吃下這一墩，♦J 要留著壓東家的 ♦10。</translation>
    </message>
    <message>
        <source>♦A removes North's diamond and ♠9 puts North in; after ♣K, North must lead a heart into your ♥K and ♥J.</source>
        <translation>♦A 拔掉北家的方塊，♠9 讓北家上手；出完 ♣K，北家只好出紅心，撞上你的 ♥K 和 ♥J。</translation>
    </message>
    <message>
        <source>♦A removes West's only losing card; then a heart puts West in, with nothing left but ♠K and the Pig.</source>
        <translation>♦A 拔掉西家唯一的小牌，再用紅心讓西家上手，西家就只剩 ♠K 和豬。</translation>
    </message>
    <message>
        <source>♦J is the Sheep, and everyone wants it: whoever takes it gains 100 points.</source>
        <translation>♦J 是羊，人人都想要：吃到牠的人加 100 分。</translation>
    </message>
    <message>
        <source>♦K squeezes out North's club, on which West could have thrown a high heart, so North's ♥9 must lose a trick.</source>
        <translation>♦K 擠掉北家的梅花，西家就沒機會墊掉大紅心，北家的 ♥9 必輸一墩。</translation>
    </message>
    <message>
        <source>✓ Finished</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>二 to 十 in regular script, with letters from the same brush.</source>
        <translation>楷書的二到十，字母也出自同一支筆。</translation>
    </message>
</context>
</TS>
