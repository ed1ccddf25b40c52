<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>gongzhu</name>
    <message>
        <source>&amp;About Gong Zhu</source>
        <translation>关于拱猪(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Back to my own game</source>
        <translation>返回自己的牌局(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Collection and achievements</source>
        <translation>收藏与成就(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法介绍(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import a skin or a deck…</source>
        <translation>导入皮肤或牌组(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Import a skin or deck…</source>
        <translation>导入皮肤或牌组(&amp;I)…</translation>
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
        <translation>新手教程(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Look and sound</source>
        <translation>外观和声音(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Low resolution</source>
        <translation>低分辨率(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open a record…</source>
        <translation>打开牌谱(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Paste a picture as the background</source>
        <translation>粘贴图片作为背景(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Profiles…</source>
        <translation>玩家档案(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>减弱动态效果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>规则(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Score sheet</source>
        <translation>记分表(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Statistics and history</source>
        <translation>统计与战绩(&amp;S)</translation>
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
        <translation>在游戏中使用(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Wardrobe</source>
        <translation>衣橱(&amp;W)</translation>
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
        <translation>以猪换羊</translation>
    </message>
    <message>
        <source>A Gift for West</source>
        <translation>给西家的礼物</translation>
    </message>
    <message>
        <source>A PDF to print and cut, at poker size</source>
        <translation>可打印裁切的 PDF，扑克牌实际大小</translation>
    </message>
    <message>
        <source>A ball of ice, with a long bright tail.</source>
        <translation>一颗冰球，拖着又长又亮的尾巴。</translation>
    </message>
    <message>
        <source>A bleat</source>
        <translation>羊叫</translation>
    </message>
    <message>
        <source>A bold young tiger with the mark of a king on his brow.</source>
        <translation>胆大的小老虎，脑门上有个“王”字。</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>A brushful of ink hits the paper.</source>
        <translation>一笔浓墨落在纸上。</translation>
    </message>
    <message>
        <source>A calico lucky cat, who winks and beckons good cards.</source>
        <translation>三花招财猫，眨着眼招来好牌。</translation>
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
        <translation>出牌声</translation>
    </message>
    <message>
        <source>A challenger. How refreshing.</source>
        <translation>有人来挑战？真难得。</translation>
    </message>
    <message>
        <source>A chancery hand, written with a broad nib.</source>
        <translation>用平尖笔写成的文书体。</translation>
    </message>
    <message>
        <source>A chestnut horse in a tasselled parade bridle.</source>
        <translation>枣红马，戴着缀有流苏的巡游辔头。</translation>
    </message>
    <message>
        <source>A chime</source>
        <translation>铃声</translation>
    </message>
    <message>
        <source>A circle of runes wakes and turns.</source>
        <translation>一圈符文苏醒，转动起来。</translation>
    </message>
    <message>
        <source>A colour and a bold silhouette for each suit.</source>
        <translation>每种花色各有一种颜色和鲜明的轮廓。</translation>
    </message>
    <message>
        <source>A computer is playing for you</source>
        <translation>电脑正在替你出牌</translation>
    </message>
    <message>
        <source>A computer played this deal for you</source>
        <translation>这一局是电脑替你打的</translation>
    </message>
    <message>
        <source>A computer player cannot move</source>
        <translation>电脑玩家无法出牌</translation>
    </message>
    <message>
        <source>A computer player takes the seat for the rest of the match.</source>
        <translation>本场剩下的牌将由电脑接替这个座位。</translation>
    </message>
    <message>
        <source>A computer player takes your seat for the rest of the match.</source>
        <translation>本场剩下的牌将由电脑接替你来打。</translation>
    </message>
    <message>
        <source>A computer plays if nobody comes</source>
        <translation>没人来就由电脑上场</translation>
    </message>
    <message>
        <source>A conjuror's spread, which ripples as it is dealt.</source>
        <translation>像魔术师一样摊开，一边发一边起伏。</translation>
    </message>
    <message>
        <source>A database is postgresql://USER@HOST/NAME, sqlite:///FILE or the path of a file.</source>
        <translation>数据库应写成 postgresql://USER@HOST/NAME、sqlite:///FILE 或文件路径。</translation>
    </message>
    <message>
        <source>A deal in which you use undo or hints earns half its coins. Your score is not affected.</source>
        <translation>用了悔牌或提示的牌局，只能获得一半金币。得分不受影响。</translation>
    </message>
    <message>
        <source>A deal that you leave unfinished counts as abandoned.</source>
        <translation>没打完就离开的牌局，会记为中途放弃。</translation>
    </message>
    <message>
        <source>A deal with friends earned {coins} coins.</source>
        <translation>和朋友玩的一局获得了 {coins} 金币。</translation>
    </message>
    <message>
        <source>A design changes only the cards: their faces and their backs.</source>
        <translation>牌面只换纸牌本身：正面和背面。</translation>
    </message>
    <message>
        <source>A dragon chases the flaming pearl.</source>
        <translation>一条龙追逐着火珠。</translation>
    </message>
    <message>
        <source>A factory belt carries the cards to be sorted.</source>
        <translation>工厂的传送带把牌送去分拣。</translation>
    </message>
    <message>
        <source>A fanfare</source>
        <translation>凯旋曲</translation>
    </message>
    <message>
        <source>A few quick strokes, with streaks where the brush ran dry.</source>
        <translation>寥寥几笔，带着飞白。</translation>
    </message>
    <message>
        <source>A font is kept as outlines, so friends need not have it. Or click a glyph to make it yourself.</source>
        <translation>字体会存为轮廓，朋友无需安装。也可以单击一个字自己制作。</translation>
    </message>
    <message>
        <source>A formation of all the cards</source>
        <translation>所有牌排成的队形</translation>
    </message>
    <message>
        <source>A gift from the throne.</source>
        <translation>本王赏你的。</translation>
    </message>
    <message>
        <source>A glowing grid that runs to a striped sun.</source>
        <translation>发光的网格，一直伸向条纹太阳。</translation>
    </message>
    <message>
        <source>A hand, at real size</source>
        <translation>实际大小的手牌</translation>
    </message>
    <message>
        <source>A huge index, a texture for each suit and bold figures, for weak eyes.</source>
        <translation>特大角标、各花色专属的纹理和粗体数字，视力不好也看得清。</translation>
    </message>
    <message>
        <source>A hum</source>
        <translation>嗡嗡声</translation>
    </message>
    <message>
        <source>A jade dragon with golden antlers and a flaming mane.</source>
        <translation>金角火鬃的玉龙。</translation>
    </message>
    <message>
        <source>A jade seal leaves its mark of good fortune.</source>
        <translation>玉印盖下一个好彩头。</translation>
    </message>
    <message>
        <source>A link to a room on the internet must start with https://.</source>
        <translation>互联网上的房间链接必须以 https:// 开头。</translation>
    </message>
    <message>
        <source>A lion-dance head, with a mirror on its brow and pompoms on springs.</source>
        <translation>舞狮的狮头，额上一面镜子，绒球随着弹簧晃动。</translation>
    </message>
    <message>
        <source>A little flurry falls.</source>
        <translation>飘下一阵小雪。</translation>
    </message>
    <message>
        <source>A lotus opens beneath the card.</source>
        <translation>一朵莲花在牌下绽开。</translation>
    </message>
    <message>
        <source>A low club draws North's ♣4 before it can put you on lead; after that, stay under West's clubs and throw your winners away.</source>
        <translation>小梅花先引出北家的 ♣4，免得它让你上手；之后躲过西家的梅花，把大牌垫掉。</translation>
    </message>
    <message>
        <source>A lower threshold takes in fainter parts.</source>
        <translation>阈值越低，越淡的部分也会描入。</translation>
    </message>
    <message>
        <source>A loyal, floppy-eared dog with a heart on his collar.</source>
        <translation>忠诚的垂耳狗，项圈上挂着一颗红心。</translation>
    </message>
    <message>
        <source>A match is a single deal, and ends after its 13 tricks.</source>
        <translation>一场只打一局，13 墩打完就结束。</translation>
    </message>
    <message>
        <source>A match is {deals} deals, and their scores are added up.</source>
        <translation>一场打 {deals} 局，得分累加。</translation>
    </message>
    <message>
        <source>A match, from start to end</source>
        <translation>一场从头到尾</translation>
    </message>
    <message>
        <source>A mere rounding error.</source>
        <translation>只是一点误差。</translation>
    </message>
    <message>
        <source>A name can have {count} characters at most.</source>
        <translation>名称最多 {count} 个字符。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>A name cannot hold control characters.</source>
        <translation>名称不能包含控制字符。</translation>
    </message>
    <message>
        <source>A new deal comes at midnight.</source>
        <translation>午夜会有新的一局。</translation>
    </message>
    <message>
        <source>A new deal.</source>
        <translation>新的一局。</translation>
    </message>
    <message>
        <source>A number is the same deal for everyone, for ever. A deal chosen by number earns no coins.</source>
        <translation>同一个局号，无论何时、谁来玩，发的牌都一样。指定局号的牌局不给金币。</translation>
    </message>
    <message>
        <source>A party popper goes off.</source>
        <translation>礼花筒砰地一响。</translation>
    </message>
    <message>
        <source>A penguin, a fox, a fish and a butterfly.</source>
        <translation>企鹅、狐狸、鱼和蝴蝶。</translation>
    </message>
    <message>
        <source>A pillow bursts.</source>
        <translation>枕头炸开了。</translation>
    </message>
    <message>
        <source>A pip leaves the card on {card}.</source>
        <translation>{card} 有花点超出牌面。</translation>
    </message>
    <message>
        <source>A plain, even sans with tightly curled ends.</source>
        <translation>朴素匀称的无衬线字，末端收得很紧。</translation>
    </message>
    <message>
        <source>A player can only play a card from their own hand.</source>
        <translation>只能出自己手里的牌。</translation>
    </message>
    <message>
        <source>A point</source>
        <translation>一点</translation>
    </message>
    <message>
        <source>A polished rosewood table with brass fretwork in its corners.</source>
        <translation>锃亮的红木桌，四角镶着黄铜回纹。</translation>
    </message>
    <message>
        <source>A poplar leaf, a strawberry, a birch leaf and a clover.</source>
        <translation>杨树叶、草莓、桦树叶和三叶草。</translation>
    </message>
    <message>
        <source>A prop on the table</source>
        <translation>桌上的道具</translation>
    </message>
    <message>
        <source>A proud rooster in a bow tie, up before the sun.</source>
        <translation>打着领结的神气公鸡，起得比太阳还早。</translation>
    </message>
    <message>
        <source>A quick-witted rat in a red beret, who counts every point.</source>
        <translation>戴红色贝雷帽的机灵老鼠，每一分都算得清。</translation>
    </message>
    <message>
        <source>A red-crowned crane in a silk scarf, before the rising sun.</source>
        <translation>围着丝巾的丹顶鹤，身后旭日初升。</translation>
    </message>
    <message>
        <source>A ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>A ring of force races outwards.</source>
        <translation>一圈气浪向外冲开。</translation>
    </message>
    <message>
        <source>A scholarly snake in round spectacles.</source>
        <translation>戴圆框眼镜、满腹学问的蛇。</translation>
    </message>
    <message>
        <source>A secure connection needs OpenSSL 3, which this computer lacks.</source>
        <translation>安全连接需要 OpenSSL 3，但本机没有安装。</translation>
    </message>
    <message>
        <source>A set of suits</source>
        <translation>花色组</translation>
    </message>
    <message>
        <source>A shuffle</source>
        <translation>洗牌声</translation>
    </message>
    <message>
        <source>A skin changes everything at once. You pay only for the parts of it that you lack.</source>
        <translation>皮肤一次换掉全部部件，只需为还没有的部件付金币。</translation>
    </message>
    <message>
        <source>A smooth, low slide into place.</source>
        <translation>贴着桌面，平稳地滑到位。</translation>
    </message>
    <message>
        <source>A snack between dances.</source>
        <translation>跳累了，吃个点心。</translation>
    </message>
    <message>
        <source>A soft puff from under the card.</source>
        <translation>牌底下轻轻扬起一阵灰。</translation>
    </message>
    <message>
        <source>A steady ox with a ring in his nose and a spotted kerchief.</source>
        <translation>稳重的牛，穿着鼻环，系着圆点领巾。</translation>
    </message>
    <message>
        <source>A string of crackers goes off round the card.</source>
        <translation>一挂鞭炮绕着牌噼啪作响。</translation>
    </message>
    <message>
        <source>A sturdy card face with ball terminals and bracketed serifs.</source>
        <translation>稳重的纸牌字体，圆点收笔，衬线带弧。</translation>
    </message>
    <message>
        <source>A sweep</source>
        <translation>收牌声</translation>
    </message>
    <message>
        <source>A teacher's quick figures, grainy from the board.</source>
        <translation>老师随手写的数字，带着黑板的颗粒感。</translation>
    </message>
    <message>
        <source>A trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>A variation of this one</source>
        <translation>此项的变体</translation>
    </message>
    <message>
        <source>A warm light breathes behind it.</source>
        <translation>背后的暖光一明一暗。</translation>
    </message>
    <message>
        <source>A wise old goat with curling horns and a diamond in one ear.</source>
        <translation>睿智的老山羊，犄角弯弯，一耳戴着方块耳坠。</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>中途放弃</translation>
    </message>
    <message>
        <source>About Gong Zhu</source>
        <translation>关于拱猪</translation>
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
        <translation>方块 A</translation>
    </message>
    <message>
        <source>Ace of hearts</source>
        <comment>layer</comment>
        <translation>红桃 A</translation>
    </message>
    <message>
        <source>Ace of spades</source>
        <comment>layer</comment>
        <translation>黑桃 A</translation>
    </message>
    <message>
        <source>Ace wreath</source>
        <comment>layer</comment>
        <translation>A 的花环</translation>
    </message>
    <message>
        <source>Ace's pip</source>
        <translation>A 的花点</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <translation>达成成就</translation>
    </message>
    <message>
        <source>Achievement earned: {name}. {description} {coins} coins.</source>
        <translation>达成成就：{name}。{description}{coins} 金币。</translation>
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
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Add a photo</source>
        <translation>添加照片</translation>
    </message>
    <message>
        <source>Add photos</source>
        <translation>添加照片</translation>
    </message>
    <message>
        <source>Add to an effect</source>
        <translation>添加特效元素</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>After All Hearts</source>
        <translation>收全红之后</translation>
    </message>
    <message>
        <source>After All Hearts the Pig is +100 and the Sheep −100, for whoever took them.</source>
        <translation>有人收全红就猪羊变色：不管谁得到，猪都变成 +100，羊变成 −100。</translation>
    </message>
    <message>
        <source>After All Hearts the collector's Pig is +100, and their Sheep −100.</source>
        <translation>收全红的人猪羊变色：他的猪变成 +100，羊变成 −100。</translation>
    </message>
    <message>
        <source>After All Hearts, the Pig and the Sheep have changed colour.</source>
        <translation>已经收全红，猪羊变色了。</translation>
    </message>
    <message>
        <source>After You</source>
        <translation>您先请</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>前后</translation>
    </message>
    <message>
        <source>Ahead by {points}</source>
        <translation>领先 {points} 分</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Align bottoms</source>
        <translation>底部对齐</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>左边对齐</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>右边对齐</translation>
    </message>
    <message>
        <source>Align tops</source>
        <translation>顶部对齐</translation>
    </message>
    <message>
        <source>All 13 hearts score +200. If someone else is collecting them, take one to stop them.</source>
        <translation>收齐 13 张红桃得 +200。别人在收全红时，收下一张就能破掉。</translation>
    </message>
    <message>
        <source>All 2s to 10s</source>
        <translation>所有 2 到 10</translation>
    </message>
    <message>
        <source>All 52 cards</source>
        <translation>全部 52 张牌</translation>
    </message>
    <message>
        <source>All 52 cards and the back have a picture.</source>
        <translation>52 张牌和牌背都有图了。</translation>
    </message>
    <message>
        <source>All 52 cards have a picture. With no back of its own, the deck gets ours.</source>
        <translation>52 张牌都有图了。这副牌没有牌背，将使用内置的。</translation>
    </message>
    <message>
        <source>All 53</source>
        <translation>全部 53 张</translation>
    </message>
    <message>
        <source>All Hearts</source>
        <translation>收全红</translation>
    </message>
    <message>
        <source>All Hearts! Your −200 has turned into +200.</source>
        <translation>收全红！−200 变成了 +200。</translation>
    </message>
    <message>
        <source>All Hearts: {points}</source>
        <translation>收全红：{points}</translation>
    </message>
    <message>
        <source>All are then shown together. An exposed card counts double for whoever takes it, not for its holder.</source>
        <translation>然后大家同时亮出。加倍的分算给收下的人，而不是亮牌的人。</translation>
    </message>
    <message>
        <source>All courts</source>
        <translation>所有人头牌</translation>
    </message>
    <message>
        <source>All faces</source>
        <translation>所有正面</translation>
    </message>
    <message>
        <source>All hands are shown, and all three play against you.</source>
        <translation>四家的牌都摊开，三家会联手对付你。</translation>
    </message>
    <message>
        <source>All hearts</source>
        <comment>flourishes</comment>
        <translation>收全红</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>全部难度</translation>
    </message>
    <message>
        <source>All of this rank</source>
        <translation>同点数的牌</translation>
    </message>
    <message>
        <source>All of this suit</source>
        <translation>同花色的牌</translation>
    </message>
    <message>
        <source>All part of the dance.</source>
        <translation>这也是舞步之一。</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>全部残局</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>全部规则</translation>
    </message>
    <message>
        <source>All square</source>
        <translation>目前打平</translation>
    </message>
    <message>
        <source>All the {suit} still out beat {card}, so you cannot take the trick.</source>
        <translation>外面的{suit}都比 {card} 大，你不会收到这一墩。</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>总榜</translation>
    </message>
    <message>
        <source>All {count} cards</source>
        <translation>全部 {count} 张</translation>
    </message>
    <message>
        <source>Already counted</source>
        <translation>已经计算过</translation>
    </message>
    <message>
        <source>Always ask who can still have the Pig. When you cannot win a trick, get rid of the Pig, ♠A or ♠K.</source>
        <translation>随时想想猪还可能在谁手里。遇到收不到的墩，就趁机出掉猪、♠A 或 ♠K。</translation>
    </message>
    <message>
        <source>An address looks like https://example.org or http://192.168.1.20:8737.</source>
        <translation>地址的格式如 https://example.org 或 http://192.168.1.20:8737。</translation>
    </message>
    <message>
        <source>An autumn breeze goes by.</source>
        <translation>一阵秋风吹过。</translation>
    </message>
    <message>
        <source>An easy-going panda in a straw hat, chewing bamboo.</source>
        <translation>戴草帽的熊猫，悠闲地啃着竹子。</translation>
    </message>
    <message>
        <source>An edge</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>An effect</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>An engraved celestial atlas: tinted figures and their stars on indigo.</source>
        <translation>版画风格的星图：靛蓝底上，淡彩人物与他们的星辰。</translation>
    </message>
    <message>
        <source>An export holds only what its cards show, so moving a caption or changing the design can leave gaps in its photos. The file that its author saved has them whole.</source>
        <translation>导出的文件只含牌面上看得到的部分，所以移动标题或更换牌面后，照片可能会出现缺口。作者保存的文件里有完整的照片。</translation>
    </message>
    <message>
        <source>An exposed card counts double, for whoever takes it. ♥A doubles every heart.</source>
        <translation>亮出的牌无论被谁收下，分值都加倍。亮 ♥A 则每张红桃都加倍。</translation>
    </message>
    <message>
        <source>An exposed card must sit out the first trick of its suit. Take this one with another diamond.</source>
        <translation>亮出的牌不能在该花色的第一墩打出。用别的方块收下这墩。</translation>
    </message>
    <message>
        <source>An exposed card must sit out the first trick of {suit}.</source>
        <translation>亮过的牌不能在第一墩{suit}中打出。</translation>
    </message>
    <message>
        <source>An exposed card sits out one trick</source>
        <translation>亮出的牌要等一墩</translation>
    </message>
    <message>
        <source>An index box is smaller than {width} × {height}.</source>
        <translation>有角标的框小于 {width} × {height}。</translation>
    </message>
    <message>
        <source>An oink</source>
        <translation>猪叫</translation>
    </message>
    <message>
        <source>An unseen pig trots across.</source>
        <translation>一只看不见的猪一路小跑经过。</translation>
    </message>
    <message>
        <source>And {count} more.</source>
        <translation>另外还有 {count} 张。</translation>
    </message>
    <message>
        <source>Another photo…</source>
        <translation>换一张照片…</translation>
    </message>
    <message>
        <source>Any colour…</source>
        <translation>其他颜色…</translation>
    </message>
    <message>
        <source>Any of the others may have {prize}.</source>
        <translation>三家都可能有{prize}。</translation>
    </message>
    <message>
        <source>Anyone can see this name on the leaderboard at {address}. The server keeps it, with your ranked deals.</source>
        <translation>任何人都能在 {address} 的排行榜上看到这个名称。服务器会保存它和你的排位赛牌局。</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>弧度</translation>
    </message>
    <message>
        <source>Arcade grid</source>
        <comment>backgrounds</comment>
        <translation>街机网格</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>拱形</translation>
    </message>
    <message>
        <source>Arch</source>
        <comment>layer</comment>
        <translation>拱门</translation>
    </message>
    <message>
        <source>Arcs</source>
        <comment>layer</comment>
        <translation>弧线</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Area size</source>
        <translation>范围大小</translation>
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
        <translation>照这次的牌，两种打法都得 {did}。</translation>
    </message>
    <message>
        <source>As the skin</source>
        <translation>跟随皮肤</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>照旧</translation>
    </message>
    <message>
        <source>Ask {name} to free one.</source>
        <translation>请 {name} 腾出一个座位。</translation>
    </message>
    <message>
        <source>Asking the server for a deal…</source>
        <translation>正在请求服务器发牌…</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在连接服务器…</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>每次张数</translation>
    </message>
    <message>
        <source>At {server}, as {name}</source>
        <translation>在 {server}，名字是{name}</translation>
    </message>
    <message>
        <source>Auntie Yang</source>
        <translation>杨阿姨</translation>
    </message>
    <message>
        <source>Aurora</source>
        <comment>effects</comment>
        <translation>极光</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Author and licence</source>
        <translation>作者和许可</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均分</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暂离</translation>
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
        <translation>牌背颜色</translation>
    </message>
    <message>
        <source>Back ground</source>
        <comment>layer</comment>
        <translation>牌背底色</translation>
    </message>
    <message>
        <source>Back to my own game</source>
        <translation>返回自己的牌局</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>返回等候室</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>返回牌桌</translation>
    </message>
    <message>
        <source>Back to the tour</source>
        <translation>返回巡回赛</translation>
    </message>
    <message>
        <source>Back to trick {number}.</source>
        <translation>回到第 {number} 墩。</translation>
    </message>
    <message>
        <source>Back to {name}</source>
        <translation>返回“{name}”</translation>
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
        <translation>气球</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <comment>layer</comment>
        <translation>竹</translation>
    </message>
    <message>
        <source>Bamboo mat</source>
        <comment>backgrounds</comment>
        <translation>竹席</translation>
    </message>
    <message>
        <source>Bamboo shadows on a lattice screen, and a pot of tea on the table.</source>
        <translation>竹影映在窗棂上，桌上一壶茶。</translation>
    </message>
    <message>
        <source>Banner</source>
        <comment>layer</comment>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Based on {source}.</source>
        <translation>改编自 {source}。</translation>
    </message>
    <message>
        <source>Bauhaus</source>
        <comment>designs</comment>
        <translation>包豪斯</translation>
    </message>
    <message>
        <source>Bauhaus</source>
        <comment>skins</comment>
        <translation>包豪斯</translation>
    </message>
    <message>
        <source>Before the first lead, each player secretly picks any of these four that they hold, or none.</source>
        <translation>第一张牌打出之前，每个人暗中从手里的这四张牌中挑要亮的，也可以不亮。</translation>
    </message>
    <message>
        <source>Behind by {points}</source>
        <translation>落后 {points} 分</translation>
    </message>
    <message>
        <source>Belt</source>
        <comment>layer</comment>
        <translation>皮带</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连续</translation>
    </message>
    <message>
        <source>Big Tiger</source>
        <translation>大虎</translation>
    </message>
    <message>
        <source>Big card first. Think later.</source>
        <translation>先出大的，回头再想。</translation>
    </message>
    <message>
        <source>Binding</source>
        <comment>layer</comment>
        <translation>包边</translation>
    </message>
    <message>
        <source>Biscuit</source>
        <translation>旺财</translation>
    </message>
    <message>
        <source>Blackletter</source>
        <comment>numbers</comment>
        <translation>哥特体</translation>
    </message>
    <message>
        <source>Blank cards</source>
        <translation>空白纸牌</translation>
    </message>
    <message>
        <source>Blink</source>
        <comment>effects</comment>
        <translation>闪现</translation>
    </message>
    <message>
        <source>Block shadow</source>
        <comment>numbers</comment>
        <translation>立体阴影</translation>
    </message>
    <message>
        <source>Blossom storm</source>
        <comment>effects</comment>
        <translation>落英缤纷</translation>
    </message>
    <message>
        <source>Blown head over heels by the wind.</source>
        <translation>被风吹得直翻跟头。</translation>
    </message>
    <message>
        <source>Blue border</source>
        <comment>layer</comment>
        <translation>蓝色边饰</translation>
    </message>
    <message>
        <source>Blue felt</source>
        <comment>backgrounds</comment>
        <translation>蓝色台呢</translation>
    </message>
    <message>
        <source>Blue wall</source>
        <comment>layer</comment>
        <translation>蓝墙</translation>
    </message>
    <message>
        <source>Blue-and-white ware: garden figures in a quatrefoil, lotus scrolls and copper red.</source>
        <translation>青花瓷器：海棠开光里的庭园人物，配以缠枝莲和釉里红。</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <comment>designs</comment>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <comment>skins</comment>
        <translation>蓝图</translation>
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
        <translation>加粗</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <comment>effects</comment>
        <translation>回旋镖</translation>
    </message>
    <message>
        <source>Booth</source>
        <comment>layer</comment>
        <translation>戏棚</translation>
    </message>
    <message>
        <source>Border</source>
        <comment>layer</comment>
        <translation>边饰</translation>
    </message>
    <message>
        <source>Border of clubs</source>
        <comment>layer</comment>
        <translation>梅花边饰</translation>
    </message>
    <message>
        <source>Border of diamonds</source>
        <comment>layer</comment>
        <translation>方块边饰</translation>
    </message>
    <message>
        <source>Border of hearts</source>
        <comment>layer</comment>
        <translation>红桃边饰</translation>
    </message>
    <message>
        <source>Border of spades</source>
        <comment>layer</comment>
        <translation>黑桃边饰</translation>
    </message>
    <message>
        <source>Born at</source>
        <translation>发射位置</translation>
    </message>
    <message>
        <source>Born over</source>
        <translation>发射时长</translation>
    </message>
    <message>
        <source>Botanical</source>
        <comment>suits</comment>
        <translation>植物</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弹跳</translation>
    </message>
    <message>
        <source>Bounce</source>
        <comment>effects</comment>
        <translation>弹跳</translation>
    </message>
    <message>
        <source>Bow to the King</source>
        <translation>让给老K</translation>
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
        <translation>上移一层</translation>
    </message>
    <message>
        <source>Bring to the front</source>
        <translation>置于顶层</translation>
    </message>
    <message>
        <source>Broken strokes and diamond feet, from a scribe's quill.</source>
        <translation>抄写员用鹅毛笔写出的折笔与菱形字脚。</translation>
    </message>
    <message>
        <source>Brother Pig! You again?</source>
        <translation>八戒！怎么又是你？</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>笔刷</translation>
    </message>
    <message>
        <source>Brush</source>
        <comment>numbers</comment>
        <translation>毛笔</translation>
    </message>
    <message>
        <source>Brush</source>
        <comment>suits</comment>
        <translation>毛笔</translation>
    </message>
    <message>
        <source>Brush paintings on a hanging scroll, with misty hills and a red seal.</source>
        <translation>立轴上的水墨画，云山缥缈，钤一方红印。</translation>
    </message>
    <message>
        <source>Brush stroke</source>
        <translation>笔画</translation>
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
        <translation>过河拆桥</translation>
    </message>
    <message>
        <source>Burnt away, to rise again from the embers.</source>
        <translation>烧成灰烬，又从余火中重生。</translation>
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
        <translation>按大小</translation>
    </message>
    <message>
        <source>By suit, high to low</source>
        <translation>按花色，从大到小</translation>
    </message>
    <message>
        <source>By suit, low to high</source>
        <translation>按花色，从小到大</translation>
    </message>
    <message>
        <source>By {author}.</source>
        <translation>作者：{author}。</translation>
    </message>
    <message>
        <source>Calico panel</source>
        <comment>layer</comment>
        <translation>印花布块</translation>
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
        <translation>无法监听 {host} 的端口 {port}：{cause}</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Captain Dawn</source>
        <translation>司晨队长</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>照片标题</translation>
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
        <translation>纸牌喷泉</translation>
    </message>
    <message>
        <source>Card mandala</source>
        <comment>effects</comment>
        <translation>纸牌曼陀罗</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>纸牌</translation>
    </message>
    <message>
        <source>Cards are exposed before the first lead.</source>
        <translation>亮牌要在出第一张牌之前。</translation>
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
        <translation>旋转木马</translation>
    </message>
    <message>
        <source>Carp</source>
        <comment>layer</comment>
        <translation>鲤鱼</translation>
    </message>
    <message>
        <source>Cartwheel</source>
        <comment>effects</comment>
        <translation>侧手翻</translation>
    </message>
    <message>
        <source>Cascade</source>
        <comment>effects</comment>
        <translation>瀑布</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>avatars</comment>
        <translation>猫</translation>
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
        <translation>居中</translation>
    </message>
    <message>
        <source>Centre across</source>
        <translation>水平居中</translation>
    </message>
    <message>
        <source>Centre down</source>
        <translation>垂直居中</translation>
    </message>
    <message>
        <source>Chalk</source>
        <comment>numbers</comment>
        <translation>粉笔</translation>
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
        <translation>招牌师傅的切角方块字，带着投影。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Change a motion path</source>
        <translation>更改运动路径</translation>
    </message>
    <message>
        <source>Change a sprite</source>
        <translation>更换贴图</translation>
    </message>
    <message>
        <source>Change a suit</source>
        <translation>更改花色</translation>
    </message>
    <message>
        <source>Change a track</source>
        <translation>更改轨道</translation>
    </message>
    <message>
        <source>Change my name…</source>
        <translation>修改我的名称…</translation>
    </message>
    <message>
        <source>Change numbers</source>
        <translation>更改数字</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>修改规则</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>修改名称</translation>
    </message>
    <message>
        <source>Change “{what}”</source>
        <translation>更改“{what}”</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Cheapest unlock: {balance} of {price} coins</source>
        <translation>最便宜的解锁项：{balance} / {price} 金币</translation>
    </message>
    <message>
        <source>Check the cards</source>
        <translation>核对牌图</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>格纹</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <comment>layer</comment>
        <translation>人字纹</translation>
    </message>
    <message>
        <source>Chicks</source>
        <comment>layer</comment>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Choose a part</source>
        <translation>选择部件</translation>
    </message>
    <message>
        <source>Choose a photo for this card…</source>
        <translation>为这张牌选择照片…</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>选择声音</translation>
    </message>
    <message>
        <source>Choose or draw…</source>
        <translation>选择或绘制…</translation>
    </message>
    <message>
        <source>Choose photos…</source>
        <translation>选择照片…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Choosing the wrong lead</source>
        <translation>领错牌</translation>
    </message>
    <message>
        <source>Chrysanthemum</source>
        <comment>layer</comment>
        <translation>菊</translation>
    </message>
    <message>
        <source>Chunky figures from an arcade screen.</source>
        <translation>街机屏幕上的粗壮数字。</translation>
    </message>
    <message>
        <source>Circle</source>
        <comment>layer</comment>
        <translation>圆</translation>
    </message>
    <message>
        <source>Circles</source>
        <comment>layer</comment>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>Circles, bars and primary colours, set out with ruler and compass.</source>
        <translation>圆形、长条与三原色，用尺规排布而成。</translation>
    </message>
    <message>
        <source>Circuit</source>
        <comment>designs</comment>
        <translation>电路板</translation>
    </message>
    <message>
        <source>Circuit</source>
        <comment>skins</comment>
        <translation>电路板</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>designs</comment>
        <translation>经典</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>skins</comment>
        <translation>经典</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>suits</comment>
        <translation>经典</translation>
    </message>
    <message>
        <source>Classic rules, one try</source>
        <translation>经典规则，只有一次机会</translation>
    </message>
    <message>
        <source>Classic rules. One try, with no undo or hints.</source>
        <translation>经典规则。只有一次机会，不能悔牌，也没有提示。</translation>
    </message>
    <message>
        <source>Clean hands</source>
        <translation>一尘不染</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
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
        <translation>扫清障碍</translation>
    </message>
    <message>
        <source>Click a card or drag it to the middle. With the keyboard, Left and Right choose, and Enter plays.</source>
        <translation>单击一张牌，或把它拖到中间。用键盘时，左右方向键选牌，回车键出牌。</translation>
    </message>
    <message>
        <source>Click a suit to draw it, import it or pick a shape, or drop four pictures here.</source>
        <translation>单击一个花色来绘制、导入或挑选形状，也可以把四张图片拖到这里。</translation>
    </message>
    <message>
        <source>Click for a corner, and drag for a curve. End on the first point to fill the shape, or press Enter.</source>
        <translation>单击画拐角，拖动画曲线。回到起点可填充形状，或按 Enter 结束。</translation>
    </message>
    <message>
        <source>Click something on the card, or add something from the bar above.</source>
        <translation>单击牌上的内容，或从上方的工具栏添加。</translation>
    </message>
    <message>
        <source>Click to add a colour, drag to move one, and right-click to remove one.</source>
        <translation>单击添加颜色，拖动可移动，右键单击可移除。</translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation>单击以重命名</translation>
    </message>
    <message>
        <source>Climb a leaderboard</source>
        <translation>冲击排行榜</translation>
    </message>
    <message>
        <source>Clockwork automata and their machines, drafted in white on blue.</source>
        <translation>发条人偶和它们的机器，以蓝底白线绘制。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cloth patches with a running stitch and a button.</source>
        <translation>平针缝的布贴，再钉上一颗纽扣。</translation>
    </message>
    <message>
        <source>Cloud collar</source>
        <comment>layer</comment>
        <translation>云肩纹</translation>
    </message>
    <message>
        <source>Cloud scrolls</source>
        <comment>layer</comment>
        <translation>云纹</translation>
    </message>
    <message>
        <source>Clouds gather, and it rains cards.</source>
        <translation>乌云聚拢，下起纸牌雨。</translation>
    </message>
    <message>
        <source>Cock-a-doodle-ewe!</source>
        <translation>喔喔喔，咩咩咩！</translation>
    </message>
    <message>
        <source>Coin rain</source>
        <comment>effects</comment>
        <translation>金币雨</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Coins</source>
        <comment>effects</comment>
        <translation>铜钱</translation>
    </message>
    <message>
        <source>Coins from every ranked deal.</source>
        <translation>在所有排位赛中获得的金币。</translation>
    </message>
    <message>
        <source>Coins from ranked deals this month.</source>
        <translation>本月在排位赛中获得的金币。</translation>
    </message>
    <message>
        <source>Coins: {coins}  ·  Deals: {deals}</source>
        <translation>金币：{coins}  ·  局数：{deals}</translation>
    </message>
    <message>
        <source>Collect All Hearts</source>
        <translation>完成收全红</translation>
    </message>
    <message>
        <source>Collect your prize</source>
        <translation>领取奖品</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Colour prints: large-head portraits, clawed waves and wiped skies.</source>
        <translation>套色版画：大首绘人像、如爪的浪花和晕染的天空。</translation>
    </message>
    <message>
        <source>Colour {n}</source>
        <translation>颜色 {n}</translation>
    </message>
    <message>
        <source>Coloured chalk on a school slate: the royal household at its lessons.</source>
        <translation>黑板上的彩色粉笔画：王室一家正在上课。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Comet</source>
        <comment>effects</comment>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Components</source>
        <comment>layer</comment>
        <translation>元件</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>电脑玩家</translation>
    </message>
    <message>
        <source>Computer players take the seats that are still free.</source>
        <translation>空着的座位会由电脑玩家补上。</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>电脑：{level}</translation>
    </message>
    <message>
        <source>Condensed</source>
        <comment>numbers</comment>
        <translation>窄体</translation>
    </message>
    <message>
        <source>Confetti</source>
        <comment>effects</comment>
        <translation>彩纸</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Connection lost. Trying again…</source>
        <translation>连接已断开，正在重试…</translation>
    </message>
    <message>
        <source>Connector</source>
        <comment>layer</comment>
        <translation>接口</translation>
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
        <translation>继续</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <comment>effects</comment>
        <translation>传送带</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copied ✓</source>
        <translation>已复制 ✓</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy a picture or a picture file first, or drop a file on the table.</source>
        <translation>请先复制图片或图片文件，或把文件拖到牌桌上。</translation>
    </message>
    <message>
        <source>Copy a picture or a picture file first.</source>
        <translation>请先复制图片或图片文件。</translation>
    </message>
    <message>
        <source>Copy invitation</source>
        <translation>复制邀请</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>复制邀请</translation>
    </message>
    <message>
        <source>Copy to share</source>
        <translation>复制并分享</translation>
    </message>
    <message>
        <source>Corkscrew</source>
        <comment>effects</comment>
        <translation>螺旋钻</translation>
    </message>
    <message>
        <source>Corner number</source>
        <translation>角标数字</translation>
    </message>
    <message>
        <source>Corner suit</source>
        <translation>角标花色</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>自食其果</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Costliest:</source>
        <translation>损失最大：</translation>
    </message>
    <message>
        <source>Costly plays: {count} of {total}</source>
        <translation>{total} 次失误中有 {count} 次</translation>
    </message>
    <message>
        <source>Could not save. You can play on, and the game will keep trying. {cause}</source>
        <translation>无法保存。你可以继续玩，游戏会不断重试。{cause}</translation>
    </message>
    <message>
        <source>Count them over the fence.</source>
        <translation>一只一只数着跳过栅栏。</translation>
    </message>
    <message>
        <source>Coupled up behind a little engine.</source>
        <translation>一节节挂在小火车头后面。</translation>
    </message>
    <message>
        <source>Court frame</source>
        <translation>人头牌边框</translation>
    </message>
    <message>
        <source>Court ground</source>
        <comment>layer</comment>
        <translation>人头牌底纹</translation>
    </message>
    <message>
        <source>Court rule</source>
        <comment>layer</comment>
        <translation>人头牌框线</translation>
    </message>
    <message>
        <source>Court suit</source>
        <translation>人头牌花色</translation>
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
        <translation>冰裂纹</translation>
    </message>
    <message>
        <source>Crane</source>
        <comment>avatars</comment>
        <translation>鹤</translation>
    </message>
    <message>
        <source>Cranes</source>
        <comment>layer</comment>
        <translation>鹤</translation>
    </message>
    <message>
        <source>Creases</source>
        <comment>layer</comment>
        <translation>折痕</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>作者与许可</translation>
    </message>
    <message>
        <source>Critters</source>
        <comment>suits</comment>
        <translation>小动物</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Crop the photo</source>
        <translation>裁剪照片</translation>
    </message>
    <message>
        <source>Crumbles to glittering sand, which drifts away.</source>
        <translation>碎成闪亮的细沙，随风飘散。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Cut gems that catch the light.</source>
        <translation>切面闪闪发光的宝石。</translation>
    </message>
    <message>
        <source>Cut in two, riffled together, and dealt.</source>
        <translation>切成两叠，交错洗匀再发。</translation>
    </message>
    <message>
        <source>Cut into</source>
        <translation>切成</translation>
    </message>
    <message>
        <source>Cut line (red) and safe line (green)</source>
        <translation>裁切线（红）与安全线（绿）</translation>
    </message>
    <message>
        <source>Cut the Line</source>
        <translation>切断联络</translation>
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
        <translation>调暗</translation>
    </message>
    <message>
        <source>Darts left and right, as a hare does.</source>
        <translation>像野兔一样左蹿右跳。</translation>
    </message>
    <message>
        <source>Dashed off with a wet brush that presses and lifts.</source>
        <translation>蘸饱墨，有提有按，一挥而就。</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>完成天数</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>局号</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>its place in a match</comment>
        <translation>局</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>moment of the game</comment>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>the cards, now</comment>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Deal effects</source>
        <translation>发牌特效</translation>
    </message>
    <message>
        <source>Deal {deal} of {deals}</source>
        <translation>第 {deal} 局，共 {deals} 局</translation>
    </message>
    <message>
        <source>Deal {deal}, playing to {total}</source>
        <translation>第 {deal} 局，打到 {total} 为止</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>发牌声</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>发牌中…</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Deco</source>
        <comment>designs</comment>
        <translation>装饰艺术</translation>
    </message>
    <message>
        <source>Deco</source>
        <comment>numbers</comment>
        <translation>装饰艺术</translation>
    </message>
    <message>
        <source>Deco</source>
        <comment>skins</comment>
        <translation>装饰艺术</translation>
    </message>
    <message>
        <source>Deep baize with a fine nap, under a pool of lamplight.</source>
        <translation>绒毛细密的深绿台呢，映着一圈灯光。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete a layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>永久删除…</translation>
    </message>
    <message>
        <source>Delete it for good?</source>
        <translation>要永久删除吗？</translation>
    </message>
    <message>
        <source>Delete my data…</source>
        <translation>删除我的数据…</translation>
    </message>
    <message>
        <source>Delete the key</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>Delete this profile?</source>
        <translation>要删除此玩家档案吗？</translation>
    </message>
    <message>
        <source>Delete your data?</source>
        <translation>要删除你的数据吗？</translation>
    </message>
    <message>
        <source>Deleted; it can be restored</source>
        <translation>已删除，可以恢复</translation>
    </message>
    <message>
        <source>Describe the skin</source>
        <translation>填写皮肤信息</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Design your own cards in the &amp;studio</source>
        <translation>到工作室设计自己的牌(&amp;S)</translation>
    </message>
    <message>
        <source>Design your own cards, play with them, and share them.</source>
        <translation>设计自己的牌，拿来玩，再分享给朋友。</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Details</source>
        <comment>layer</comment>
        <translation>细节</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Diamonds have now been led once, so the Sheep is free to play.</source>
        <translation>方块已经打过一墩，现在可以出羊了。</translation>
    </message>
    <message>
        <source>Diamonds were led, and you have none, so you may play any card. Try your ♠A.</source>
        <translation>首张是方块，你没有方块，所以出哪张都行。试试 ♠A。</translation>
    </message>
    <message>
        <source>Diamonds were led, but the Sheep is not in this trick. Which diamond can you spare?</source>
        <translation>首张是方块，但羊不在这墩里。哪张方块可以先出掉？</translation>
    </message>
    <message>
        <source>Didone</source>
        <comment>numbers</comment>
        <translation>迪多体</translation>
    </message>
    <message>
        <source>Differs by</source>
        <translation>变化依据</translation>
    </message>
    <message>
        <source>Dim</source>
        <translation>调暗</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Discard the draft?</source>
        <translation>要放弃草稿吗？</translation>
    </message>
    <message>
        <source>Dish</source>
        <comment>layer</comment>
        <translation>瓷盘</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <comment>effects</comment>
        <translation>化沙</translation>
    </message>
    <message>
        <source>Distance</source>
        <comment>layer</comment>
        <translation>远景</translation>
    </message>
    <message>
        <source>Distribute across</source>
        <translation>水平分布</translation>
    </message>
    <message>
        <source>Distribute down</source>
        <translation>垂直分布</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>不再询问</translation>
    </message>
    <message>
        <source>Do not take the Pig, ♠Q.</source>
        <translation>不要收到猪（♠Q）。</translation>
    </message>
    <message>
        <source>Do not take the Transformer, ♣10, which would double your losses.</source>
        <translation>不要收到变压器（♣10），它会让你的失分加倍。</translation>
    </message>
    <message>
        <source>Do take this off my hands.</source>
        <translation>这个就劳驾你了。</translation>
    </message>
    <message>
        <source>Doctor Hiss</source>
        <translation>蛇博士</translation>
    </message>
    <message>
        <source>Dodge the Pig</source>
        <translation>躲开猪</translation>
    </message>
    <message>
        <source>Dodge the Pig, catch the Sheep</source>
        <translation>躲开猪，抓住羊</translation>
    </message>
    <message>
        <source>Dodge the Transformer</source>
        <translation>躲开变压器</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>avatars</comment>
        <translation>狗</translation>
    </message>
    <message>
        <source>Dolls and animals folded from printed paper.</source>
        <translation>用花纸折成的人偶和动物。</translation>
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
        <translation>已完成 {count} / {needed}</translation>
    </message>
    <message>
        <source>Dot matrix</source>
        <comment>numbers</comment>
        <translation>点阵</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>圆点</translation>
    </message>
    <message>
        <source>Dots</source>
        <comment>layer</comment>
        <translation>圆点</translation>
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
        <translation>让羊加倍</translation>
    </message>
    <message>
        <source>Double-click a card to see it large. At the live table, you can play the cards yourself.</source>
        <translation>双击一张牌可放大查看。在实战牌桌上，你可以自己出牌。</translation>
    </message>
    <message>
        <source>Double-headed</source>
        <translation>双头</translation>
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
        <translation>拖动图片调整它在框中的位置，滚动滚轮缩放。</translation>
    </message>
    <message>
        <source>Drag a shape's points. Double-click a point to round it, or the outline to add one.</source>
        <translation>拖动形状的节点。双击节点可变平滑，双击轮廓可添加节点。</translation>
    </message>
    <message>
        <source>Drag one card onto another to swap their photos. When you are happy, press “Use in game”.</source>
        <translation>把一张牌拖到另一张上，即可交换照片。满意后单击“在游戏中使用”。</translation>
    </message>
    <message>
        <source>Drag the gold path to bend it. Double-click a track to add a key. Drop a picture or a sound to use it.</source>
        <translation>拖动金色路径可使它弯曲。双击轨道可添加关键帧。拖入图片或声音即可使用。</translation>
    </message>
    <message>
        <source>Drag the photo into place</source>
        <translation>拖动照片调整位置</translation>
    </message>
    <message>
        <source>Drag the photo to move it, and scroll to zoom.</source>
        <translation>拖动照片可移动，滚动滚轮可缩放。</translation>
    </message>
    <message>
        <source>Drag to draw a line. Shift keeps it to round angles.</source>
        <translation>拖动可画直线。按住 Shift 可固定角度。</translation>
    </message>
    <message>
        <source>Drag to move, and use the handles to resize and turn. Shift or a drag round them selects several.</source>
        <translation>拖动可移动，用控制点可缩放和旋转。按住 Shift 或拉出方框可选择多个。</translation>
    </message>
    <message>
        <source>Drag to move, scroll to zoom.</source>
        <translation>拖动以移动，滚动以缩放。</translation>
    </message>
    <message>
        <source>Dragon</source>
        <comment>avatars</comment>
        <translation>龙</translation>
    </message>
    <message>
        <source>Dragon King</source>
        <translation>龙王</translation>
    </message>
    <message>
        <source>Dragon dance</source>
        <comment>effects</comment>
        <translation>舞龙</translation>
    </message>
    <message>
        <source>Dragons</source>
        <comment>layer</comment>
        <translation>龙</translation>
    </message>
    <message>
        <source>Drapes</source>
        <comment>layer</comment>
        <translation>帷幕</translation>
    </message>
    <message>
        <source>Draw a whole pack of your own, layer by layer.</source>
        <translation>一层一层，画出自己的一整副牌。</translation>
    </message>
    <message>
        <source>Draw on the card. Each stroke is a layer.</source>
        <translation>直接在牌上画。每一笔都是一个图层。</translation>
    </message>
    <message>
        <source>Draw with</source>
        <translation>绘图设置</translation>
    </message>
    <message>
        <source>Draw {name}</source>
        <translation>绘制 {name}</translation>
    </message>
    <message>
        <source>Drawing pad</source>
        <translation>画板</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>绘制在</translation>
    </message>
    <message>
        <source>Drawn back, and let fly.</source>
        <translation>向后一拉，松手射出。</translation>
    </message>
    <message>
        <source>Drawn together, and swept to the winner.</source>
        <translation>聚到一起，扫向赢这墩的人。</translation>
    </message>
    <message>
        <source>Drawn, and sharp at any size</source>
        <translation>矢量图，任何大小都清晰</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>绘制…</translation>
    </message>
    <message>
        <source>Drives out the Pig</source>
        <translation>一路拱猪</translation>
    </message>
    <message>
        <source>Drop or paste a picture here. The ready-made backgrounds are under Mix.</source>
        <translation>把图片拖放或粘贴到这里。现成的背景在“搭配”里。</translation>
    </message>
    <message>
        <source>Drop the Pig under ♠K or ♠A, or on a suit that you cannot follow.</source>
        <translation>趁别人出 ♠K、♠A，或者你缺门的时候，把猪送出去。</translation>
    </message>
    <message>
        <source>Drop twelve photos here for the courts, or one on any card. A file named KS.png goes to ♠K.</source>
        <translation>把十二张照片拖到这里填满人头牌，或把一张拖到任一张牌上。名为 KS.png 的文件会放到 ♠K。</translation>
    </message>
    <message>
        <source>Dropped in a puddle.</source>
        <translation>掉进水洼里。</translation>
    </message>
    <message>
        <source>Drums, please! Red is my colour.</source>
        <translation>锣鼓敲起来！我最爱红色。</translation>
    </message>
    <message>
        <source>Ducks every trick</source>
        <translation>能躲就躲</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Duplicate a layer</source>
        <translation>复制图层</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>尘土</translation>
    </message>
    <message>
        <source>Dust</source>
        <comment>effects</comment>
        <translation>扬尘</translation>
    </message>
    <message>
        <source>Each alone</source>
        <translation>各自为战</translation>
    </message>
    <message>
        <source>Each card floats off under a balloon.</source>
        <translation>每张牌都吊着气球飘走。</translation>
    </message>
    <message>
        <source>Each figure cut out of a solid disc, like a pool ball.</source>
        <translation>实心圆上镂空的数字，像台球。</translation>
    </message>
    <message>
        <source>Each is reviewed once, and the review is kept.</source>
        <translation>每一局只复盘一次，结果会保存下来。</translation>
    </message>
    <message>
        <source>Each page is a card with 3.175 mm of bleed all round, and each face is followed by its back.</source>
        <translation>每页一张牌，四周有 3.175 mm 出血；每张牌的下一页是它的牌背。</translation>
    </message>
    <message>
        <source>Each plays alone, one deal at a time. After All Hearts, the Pig and the Sheep change colours.</source>
        <translation>各自为战，一局定胜负。有人收全红就猪羊变色。</translation>
    </message>
    <message>
        <source>Each profile keeps its own coins, cards, seats, rules and history.</source>
        <translation>每个玩家档案都有各自的金币、纸牌、座位、规则和战绩。</translation>
    </message>
    <message>
        <source>Each seat in turn</source>
        <translation>各家轮流</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>旧版本</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>旧版本…</translation>
    </message>
    <message>
        <source>Earn {coins} more coins to unlock it.</source>
        <translation>再得 {coins} 金币即可解锁。</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>已达成</translation>
    </message>
    <message>
        <source>Earns {coins} coins</source>
        <translation>可得 {coins} 金币</translation>
    </message>
    <message>
        <source>Ease in and out</source>
        <translation>缓入缓出</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东家</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Easy opponents</source>
        <translation>对手较弱</translation>
    </message>
    <message>
        <source>Echo</source>
        <comment>effects</comment>
        <translation>残影</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Edit elsewhere</source>
        <translation>外部编辑</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>编辑节点</translation>
    </message>
    <message>
        <source>Edit {file} in any program. Each save shows here.</source>
        <translation>用任意程序编辑 {file}，每次保存都会显示在这里。</translation>
    </message>
    <message>
        <source>Effect name</source>
        <translation>特效名称</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>Eight lives to go.</source>
        <translation>还剩八条命。</translation>
    </message>
    <message>
        <source>Eight short lessons</source>
        <translation>八节简短的课</translation>
    </message>
    <message>
        <source>Eight-bit heroes in dithered levels, on a dark screen.</source>
        <translation>深色屏幕上，8 位像素英雄闯荡点阵关卡。</translation>
    </message>
    <message>
        <source>Eight-bit sprites with a glint.</source>
        <translation>带一点反光的 8 位像素小图。</translation>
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
        <translation>像抛硬币一样翻个不停。</translation>
    </message>
    <message>
        <source>Engraved</source>
        <comment>suits</comment>
        <translation>雕版</translation>
    </message>
    <message>
        <source>Enter an invitation or address…</source>
        <translation>输入邀请或地址…</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Evenly spaced</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>Every Last Heart</source>
        <translation>一网打尽</translation>
    </message>
    <message>
        <source>Every card other than the hearts, the Pig, the Sheep and the Transformer is worth nothing.</source>
        <translation>除了红桃、猪、羊和变压器，其他牌都不计分。</translation>
    </message>
    <message>
        <source>Every card that you may play beats {others}.</source>
        <translation>你能出的牌都比 {others} 大。</translation>
    </message>
    <message>
        <source>Every heart: ×2</source>
        <translation>每张红桃：×2</translation>
    </message>
    <message>
        <source>Every part is open here. Editing one edits your own copy.</source>
        <translation>这里的部件全部开放。编辑时改动的是你自己的副本。</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>座位已满。</translation>
    </message>
    <message>
        <source>Everyone gets the same cards and the same opponents today. Can you do better than Expert?</source>
        <translation>今天每个人的牌和对手都一样。你能打得比专家好吗？</translation>
    </message>
    <message>
        <source>Everyone plays one card to a trick</source>
        <translation>每人出一张，就是一墩</translation>
    </message>
    <message>
        <source>Everyone still to play must follow {suit}.</source>
        <translation>后面的人一定都有{suit}可跟。</translation>
    </message>
    <message>
        <source>Everything is unlocked.</source>
        <translation>已全部解锁。</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Expert did {points} better with the same cards.</source>
        <translation>同样的牌，专家比你多 {points} 分。</translation>
    </message>
    <message>
        <source>Expert is playing your cards…</source>
        <translation>专家正在打你的牌…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export as a record…</source>
        <translation>导出为牌谱…</translation>
    </message>
    <message>
        <source>Export the deal</source>
        <translation>导出牌局</translation>
    </message>
    <message>
        <source>Export the profile</source>
        <translation>导出玩家档案</translation>
    </message>
    <message>
        <source>Export {name}</source>
        <translation>导出“{name}”</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>已导出</translation>
    </message>
    <message>
        <source>Exported {file}</source>
        <translation>已导出 {file}</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Exporting the profile</source>
        <translation>正在导出玩家档案</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Expose</source>
        <translation>亮牌</translation>
    </message>
    <message>
        <source>Expose a card to double it</source>
        <translation>亮牌让分值加倍</translation>
    </message>
    <message>
        <source>Expose a card to double it. The match runs until someone sinks to −1000.</source>
        <translation>亮出的牌分值加倍。打到有人跌至 −1000 为止。</translation>
    </message>
    <message>
        <source>Expose a card when you can decide who takes it. It must sit out the first trick of its suit.</source>
        <translation>能左右谁收下这张牌时再亮。亮出的牌不能在该花色的第一墩打出。</translation>
    </message>
    <message>
        <source>Expose none</source>
        <translation>不亮</translation>
    </message>
    <message>
        <source>Expose the Pig: it will cost its taker {number}, and you may pass it on.</source>
        <translation>亮猪：得猪的人要扣 {number} 分，而你可能把它送出去。</translation>
    </message>
    <message>
        <source>Expose the Sheep, and take it yourself.</source>
        <translation>亮出羊，再自己收下。</translation>
    </message>
    <message>
        <source>Expose the Sheep: you hold every diamond that beats it.</source>
        <translation>亮羊：比羊大的方块都在你手里。</translation>
    </message>
    <message>
        <source>Expose the Sheep: you hold {number} in the suit, and only {others} can beat it.</source>
        <translation>亮羊：这门你有 {number} 张，只有 {others} 能压过它。</translation>
    </message>
    <message>
        <source>Expose the Transformer: it makes a score four times as big, and {others} can beat it.</source>
        <translation>亮变压器：它让得分变成四倍，而 {others} 都能压过它。</translation>
    </message>
    <message>
        <source>Expose {prize}: with {number} {suit}, you can wait for a safe moment to lose it.</source>
        <translation>亮{prize}：你有 {number} 张{suit}，可以等安全的时机再送出去。</translation>
    </message>
    <message>
        <source>Expose ♥A: every heart counts double, and the others hold {number} of them.</source>
        <translation>亮 ♥A：每张红桃都翻倍，其中 {number} 张在别家手里。</translation>
    </message>
    <message>
        <source>Expose ♥A: every heart counts double, and you can duck with {others}.</source>
        <translation>亮 ♥A：每张红桃都翻倍，而你能用 {others} 躲牌。</translation>
    </message>
    <message>
        <source>Expose ♥A: it doubles All Hearts, and you hold {number} of the top five hearts.</source>
        <translation>亮 ♥A：收全红会翻倍，最大的五张红桃你有 {number} 张。</translation>
    </message>
    <message>
        <source>Exposed: must wait</source>
        <translation>亮过：不能出</translation>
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
        <translation>吸管</translation>
    </message>
    <message>
        <source>Face value, but the 4 is −10</source>
        <translation>按牌面数字扣分，但 4 是 −10</translation>
    </message>
    <message>
        <source>Faceted</source>
        <comment>suits</comment>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Family photos</source>
        <translation>全家福</translation>
    </message>
    <message>
        <source>Fan open</source>
        <comment>effects</comment>
        <translation>开扇</translation>
    </message>
    <message>
        <source>Fans</source>
        <comment>layer</comment>
        <translation>扇纹</translation>
    </message>
    <message>
        <source>Farmyard</source>
        <comment>designs</comment>
        <translation>农场</translation>
    </message>
    <message>
        <source>Farmyard</source>
        <comment>skins</comment>
        <translation>农场</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Fat stems, hairlines and round drops, in the fashion of 1820.</source>
        <translation>粗竖、发丝细线和圆点收笔，是 1820 年的时尚。</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>我的最爱</translation>
    </message>
    <message>
        <source>Feather</source>
        <comment>effects</comment>
        <translation>羽毛</translation>
    </message>
    <message>
        <source>Feathers</source>
        <comment>effects</comment>
        <translation>羽绒纷飞</translation>
    </message>
    <message>
        <source>Feeling lucky? I always am.</source>
        <translation>手气好吗？我一向很好。</translation>
    </message>
    <message>
        <source>Festoon</source>
        <comment>layer</comment>
        <translation>彩饰</translation>
    </message>
    <message>
        <source>Fibres</source>
        <comment>layer</comment>
        <translation>纸纤维</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>绞尽脑汁</translation>
    </message>
    <message>
        <source>Figures of silk and wire, lit from within on a festival night.</source>
        <translation>绸布和铁丝扎成的花灯，在节日的夜里透出光来。</translation>
    </message>
    <message>
        <source>Filigree</source>
        <comment>layer</comment>
        <translation>花丝</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填色</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>cover the table</comment>
        <translation>填充</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>填满窗口</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>圈选填色</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>最终排名</translation>
    </message>
    <message>
        <source>Finding your feet</source>
        <translation>渐入佳境</translation>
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
        <translation>每天打完一局，不论输赢，就能累积连续天数。</translation>
    </message>
    <message>
        <source>Finish a deal, and your form will show here.</source>
        <translation>打完一局，这里就会显示你的近况。</translation>
    </message>
    <message>
        <source>Finish a deal.</source>
        <translation>打完一局。</translation>
    </message>
    <message>
        <source>Finish in the top two</source>
        <translation>总分进前两名</translation>
    </message>
    <message>
        <source>Finish this one first</source>
        <translation>先打完这场</translation>
    </message>
    <message>
        <source>Fire licks up around the card.</source>
        <translation>火苗从牌的四周蹿起。</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <comment>effects</comment>
        <translation>鞭炮</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <comment>effects</comment>
        <translation>萤火虫</translation>
    </message>
    <message>
        <source>Fireflies wake and wander off.</source>
        <translation>萤火虫醒来，四处飞散。</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <comment>effects</comment>
        <translation>烟花</translation>
    </message>
    <message>
        <source>First lead</source>
        <translation>谁先出</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>第一名</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Fit in the window</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Fit the card</source>
        <translation>显示整张牌</translation>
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
        <translation>末端外展的大写字，每一笔中间刻着细线。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Flip</source>
        <comment>effects</comment>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Flip a copy to the other side</source>
        <translation>将副本翻到另一侧</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip the picture in its frame</source>
        <translation>在框内翻转图片</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Flower tiles</source>
        <comment>layer</comment>
        <translation>花砖</translation>
    </message>
    <message>
        <source>Flung flat, whirling like a discus.</source>
        <translation>平着甩出，像铁饼一样打转。</translation>
    </message>
    <message>
        <source>Flushes out the Sheep</source>
        <translation>专出方块逼羊</translation>
    </message>
    <message>
        <source>Fly outwards</source>
        <translation>向外飞散</translation>
    </message>
    <message>
        <source>Foil</source>
        <comment>effects</comment>
        <translation>镭射闪卡</translation>
    </message>
    <message>
        <source>Fold</source>
        <comment>effects</comment>
        <translation>对折</translation>
    </message>
    <message>
        <source>Folded</source>
        <comment>suits</comment>
        <translation>折纸</translation>
    </message>
    <message>
        <source>Folded in four, like a note passed in class.</source>
        <translation>对折再对折，像上课传的纸条。</translation>
    </message>
    <message>
        <source>Folded into a dart, and flown.</source>
        <translation>折成纸飞机飞出去。</translation>
    </message>
    <message>
        <source>Follow suit if you can. The highest card of the suit led takes the trick.</source>
        <translation>有同花色就要跟。首张花色中最大的牌收下这墩。</translation>
    </message>
    <message>
        <source>Follow suit: {suit} were led.</source>
        <translation>这墩出的是{suit}，必须跟同花色。</translation>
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
        <translation>字体</translation>
    </message>
    <message>
        <source>For a card printer: 825 × 1125 pictures with a bleed, in a zip</source>
        <translation>给印刷厂：825 × 1125 含出血的图片，打包成 zip</translation>
    </message>
    <message>
        <source>For all three players</source>
        <translation>三家都用这个等级</translation>
    </message>
    <message>
        <source>For the cards that this seat holds and plays.</source>
        <translation>用于这个座位手上和打出的牌。</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>受力</translation>
    </message>
    <message>
        <source>Form: each deal's score, and the average of the last {count}</source>
        <translation>近况：每局得分，以及最近 {count} 局的平均分</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>队形</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Four cards at a time, tossed in neat bundles.</source>
        <translation>一次四张，整整齐齐地抛出。</translation>
    </message>
    <message>
        <source>Four colour</source>
        <comment>suits</comment>
        <translation>四色</translation>
    </message>
    <message>
        <source>Four colours, one for each suit</source>
        <translation>四种花色各用一种颜色</translation>
    </message>
    <message>
        <source>Four players get 13 cards each. You score the cards that you take, and the highest score wins.</source>
        <translation>四个人各拿 13 张牌。收到什么牌就算什么分，得分最高者获胜。</translation>
    </message>
    <message>
        <source>Fourth place</source>
        <translation>第四名</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>边框</translation>
    </message>
    <message>
        <source>Frame</source>
        <comment>layer</comment>
        <translation>边框</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>相框</translation>
    </message>
    <message>
        <source>Free parts stand in for now.</source>
        <translation>暂用免费部件代替。</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Friends on your network join from the game, or from a phone with nothing installed.</source>
        <translation>同一网络中的朋友可以从游戏加入，也可以用手机加入，无需安装任何东西。</translation>
    </message>
    <message>
        <source>From a picture…</source>
        <translation>使用图片…</translation>
    </message>
    <message>
        <source>Frost</source>
        <comment>effects</comment>
        <translation>结霜</translation>
    </message>
    <message>
        <source>Gallop</source>
        <translation>千里马</translation>
    </message>
    <message>
        <source>Garland</source>
        <comment>layer</comment>
        <translation>花彩</translation>
    </message>
    <message>
        <source>Get rid of ♣5 while you still have a spade to lose; later, North would use it to put you on lead for good.</source>
        <translation>趁还有黑桃可以脱手，先出掉 ♣5；否则北家会用它让你上手，再也脱不了身。</translation>
    </message>
    <message>
        <source>Gilt edge</source>
        <comment>layer</comment>
        <translation>金边</translation>
    </message>
    <message>
        <source>Gingham</source>
        <comment>layer</comment>
        <translation>格子布</translation>
    </message>
    <message>
        <source>Give North the spade, and North must lead diamonds into your ♦A and ♦7.</source>
        <translation>把黑桃送给北家，北家只好出方块，撞上你的 ♦A 和 ♦7。</translation>
    </message>
    <message>
        <source>Give West the Pig</source>
        <translation>把猪给西家</translation>
    </message>
    <message>
        <source>Give a name to take a seat.</source>
        <translation>请先输入名字再入座。</translation>
    </message>
    <message>
        <source>Glazed flower tiles with raised outlines, and courts crowned with fruit.</source>
        <translation>轮廓凸起的彩釉花砖，人像头戴水果冠。</translation>
    </message>
    <message>
        <source>Glide</source>
        <comment>effects</comment>
        <translation>滑行</translation>
    </message>
    <message>
        <source>Glow</source>
        <comment>effects</comment>
        <translation>光晕</translation>
    </message>
    <message>
        <source>Glowing tubes of bent glass.</source>
        <translation>弯成形的发光玻璃管。</translation>
    </message>
    <message>
        <source>Go back</source>
        <comment>to a room</comment>
        <translation>回到房间</translation>
    </message>
    <message>
        <source>Go on with a saved skin, one that a friend sent, or a deck from another game.</source>
        <translation>继续编辑已保存的皮肤、朋友发来的皮肤，或其他游戏的牌组。</translation>
    </message>
    <message>
        <source>Go on with the deal</source>
        <translation>继续这一局</translation>
    </message>
    <message>
        <source>Go on with your game</source>
        <translation>继续你的牌局</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Goal met!</source>
        <translation>达成目标！</translation>
    </message>
    <message>
        <source>Goal: {goal}</source>
        <translation>目标：{goal}</translation>
    </message>
    <message>
        <source>Goat</source>
        <comment>avatars</comment>
        <translation>山羊</translation>
    </message>
    <message>
        <source>Goes for All Hearts</source>
        <translation>一心收全红</translation>
    </message>
    <message>
        <source>Gold fans on black, and the slim figures of a jazz-age poster.</source>
        <translation>黑底金扇，配上爵士时代海报里的修长人物。</translation>
    </message>
    <message>
        <source>Gold traces and robots on a printed circuit board.</source>
        <translation>印刷电路板上的金色走线和机器人。</translation>
    </message>
    <message>
        <source>Golden fleece</source>
        <translation>金羊毛</translation>
    </message>
    <message>
        <source>Gone in a wink, and there in another.</source>
        <translation>一眨眼不见，再一眨眼就到了。</translation>
    </message>
    <message>
        <source>Gong Zhu profiles (*{suffix});;All files (*)</source>
        <translation>拱猪玩家档案 (*{suffix});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Gong Zhu skin studio</source>
        <translation>拱猪皮肤工作室</translation>
    </message>
    <message>
        <source>Gong Zhu skins ({patterns});;All files (*)</source>
        <translation>拱猪皮肤 ({patterns});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Gong Zhu 拱豬</source>
        <translation>拱猪</translation>
    </message>
    <message>
        <source>Gong Zhu 拱豬 daily {date}</source>
        <translation>拱猪每日一局 {date}</translation>
    </message>
    <message>
        <source>Gong Zhu 拱豬 — {name}</source>
        <translation>拱猪 — {name}</translation>
    </message>
    <message>
        <source>Gong Zhu 拱豬, also called Hua Pai 華牌. Version {version}.

Free software under the MIT licence. It uses Qt through PySide6, under the LGPL.</source>
        <translation>拱猪，又称华牌。版本 {version}。

本程序是采用 MIT 许可证的自由软件，并依据 LGPL 通过 PySide6 使用 Qt。</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>这场真精彩！</translation>
    </message>
    <message>
        <source>Got it! Who’s a good dog?</source>
        <translation>抓到了！我乖不乖？</translation>
    </message>
    <message>
        <source>Grabs every trick</source>
        <translation>见墩就抢</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Grain</source>
        <comment>layer</comment>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>大满贯</translation>
    </message>
    <message>
        <source>Grand Slam turns the Pig</source>
        <translation>大满贯，猪变正分</translation>
    </message>
    <message>
        <source>Grand Slam: {points}</source>
        <translation>大满贯：{points}</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <comment>flourishes</comment>
        <translation>大满贯</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Great lantern</source>
        <comment>layer</comment>
        <translation>主灯</translation>
    </message>
    <message>
        <source>Green border</source>
        <comment>layer</comment>
        <translation>绿色边饰</translation>
    </message>
    <message>
        <source>Green felt</source>
        <comment>backgrounds</comment>
        <translation>绿色台呢</translation>
    </message>
    <message>
        <source>Green wall</source>
        <comment>layer</comment>
        <translation>绿墙</translation>
    </message>
    <message>
        <source>Green-black marble with pale veins and a thread of gold.</source>
        <translation>墨绿大理石，带着浅色纹理和一缕金线。</translation>
    </message>
    <message>
        <source>Grid</source>
        <comment>layer</comment>
        <translation>网格</translation>
    </message>
    <message>
        <source>Grotesque</source>
        <comment>numbers</comment>
        <translation>黑体</translation>
    </message>
    <message>
        <source>Ground plane</source>
        <comment>layer</comment>
        <translation>接地层</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>编组</translation>
    </message>
    <message>
        <source>Guard Both Doors</source>
        <translation>两头把关</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>参考线</translation>
    </message>
    <message>
        <source>Gust</source>
        <comment>effects</comment>
        <translation>阵风</translation>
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
        <translation>汉字</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Hard to read. {fault}</source>
        <translation>不易辨认。{fault}</translation>
    </message>
    <message>
        <source>Has no clubs</source>
        <translation>没有梅花</translation>
    </message>
    <message>
        <source>Has taken no scoring cards.</source>
        <translation>还没得到分牌。</translation>
    </message>
    <message>
        <source>Has taken {cards}.</source>
        <translation>已得到{cards}。</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <translation>连中三元</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <comment>effects</comment>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Hearts 2 to 10</source>
        <translation>红桃 2 到 10</translation>
    </message>
    <message>
        <source>Hearts cost points</source>
        <translation>红桃要扣分</translation>
    </message>
    <message>
        <source>Heavy pieces parted by bridges, as on a tea chest.</source>
        <translation>粗重的笔画间留着断口，像茶叶箱上的字。</translation>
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
        <translation>使用辅助会少得金币</translation>
    </message>
    <message>
        <source>Here is the same trick, but this time you have taken the Pig, for −100. Do you want it now?</source>
        <translation>同样的一墩，但这回你收的是猪，−100。现在你还要吗？</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Hey! I was herding that!</source>
        <translation>喂！那是我在赶的羊！</translation>
    </message>
    <message>
        <source>High hearts cost most: ♥A is −50, ♥K −40, ♥Q −30 and ♥J −20. No other costs more than 10.</source>
        <translation>大红桃扣得最多：♥A −50、♥K −40、♥Q −30、♥J −20。其余每张最多扣 10 分。</translation>
    </message>
    <message>
        <source>High resolution</source>
        <translation>高分辨率</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Hills</source>
        <comment>layer</comment>
        <translation>山峦</translation>
    </message>
    <message>
        <source>History</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Holder of ♠2, then whoever took the Pig</source>
        <translation>拿到 ♠2 的人，之后是上一局得猪的人</translation>
    </message>
    <message>
        <source>Holder of ♠7</source>
        <translation>拿到 ♠7 的人</translation>
    </message>
    <message>
        <source>Holds {cards}.</source>
        <translation>手里有{cards}。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Honey disc</source>
        <comment>layer</comment>
        <translation>黄玉璧</translation>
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
        <translation>上来吧，小家伙。</translation>
    </message>
    <message>
        <source>Horse</source>
        <comment>avatars</comment>
        <translation>马</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>of a room</comment>
        <translation>房主</translation>
    </message>
    <message>
        <source>Host on this computer</source>
        <translation>用本机做主机</translation>
    </message>
    <message>
        <source>Host the boards on this computer until you quit the game. Only those who have your invitation can join or see them.</source>
        <translation>在本机上架设排行榜，直到你退出游戏。只有拿到你邀请的人才能加入或查看。</translation>
    </message>
    <message>
        <source>Hosts on your network</source>
        <translation>同一网络中的主机</translation>
    </message>
    <message>
        <source>Hounds the Pig</source>
        <translation>把猪逼上绝路</translation>
    </message>
    <message>
        <source>Hover</source>
        <translation>悬停</translation>
    </message>
    <message>
        <source>Hover effects</source>
        <translation>悬停特效</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How the picture covers the table</source>
        <translation>图片铺在牌桌上的方式</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法介绍</translation>
    </message>
    <message>
        <source>Hunts the Sheep</source>
        <translation>专门追羊</translation>
    </message>
    <message>
        <source>Hunts the Transformer</source>
        <translation>专抢变压器</translation>
    </message>
    <message>
        <source>I always find a way out.</source>
        <translation>我总能找到洞钻。</translation>
    </message>
    <message>
        <source>I know the game</source>
        <translation>我已经会玩了</translation>
    </message>
    <message>
        <source>I only shut my eyes for a moment…</source>
        <translation>我才眯了一会儿……</translation>
    </message>
    <message>
        <source>I stole Heaven’s peaches, you know.</source>
        <translation>蟠桃都是俺老孙偷的。</translation>
    </message>
    <message>
        <source>II to X, in capitals as if cut in stone.</source>
        <translation>II 到 X，像刻在石头上的大写字母。</translation>
    </message>
    <message>
        <source>Ice ferns creep from the edges.</source>
        <translation>冰花从边缘蔓延开来。</translation>
    </message>
    <message>
        <source>If East ducks ♣Q, the Transformer falls and your clubs run; if East wins it, ♣A still lies in wait for the Transformer.</source>
        <translation>东家若让过 ♣Q，变压器就掉下来，你的梅花全大；若收下，♣A 仍等着抓变压器。</translation>
    </message>
    <message>
        <source>If one player is collecting every heart, take one yourself to stop them.</source>
        <translation>如果有人想收全红，自己收一张红桃就能破掉。</translation>
    </message>
    <message>
        <source>If the host has updated the game, paste their invitation under Server…. You keep your place.</source>
        <translation>如果主机已更新游戏，请在“服务器…”中粘贴对方的邀请。你的名次会保留。</translation>
    </message>
    <message>
        <source>If you had to lead {card} later, all three could discard on it.</source>
        <translation>要是以后只能领出 {card}，三家都能垫牌给你。</translation>
    </message>
    <message>
        <source>If you kept {card}, it could catch {prize} later.</source>
        <translation>留着 {card}，以后可能得{prize}。</translation>
    </message>
    <message>
        <source>If {name} is someone else's, edit a copy, so that theirs is kept.</source>
        <translation>如果 {name} 是别人的作品，请编辑副本，以保留原作。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a &amp;folder of cards…</source>
        <translation>导入牌图文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Import a f&amp;older of cards…</source>
        <translation>导入牌图文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Import a folder of cards</source>
        <translation>导入牌图文件夹</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <translation>导入玩家档案</translation>
    </message>
    <message>
        <source>Import a skin or a deck</source>
        <translation>导入皮肤或牌组</translation>
    </message>
    <message>
        <source>Imported pictures keep their own colours</source>
        <translation>导入的图片保留原有颜色</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Importing the profile</source>
        <translation>正在导入玩家档案</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>In first, out first!</source>
        <translation>先下手，先开溜！</translation>
    </message>
    <message>
        <source>In group {number}</source>
        <translation>属于组 {number}</translation>
    </message>
    <message>
        <source>In plain sight</source>
        <translation>光明正大</translation>
    </message>
    <message>
        <source>In ranked play a server deals the cards and keeps the score, so its leaderboard can be trusted. Paste a friend's invitation or a server's address, or host your own for a family or a club.</source>
        <translation>排位赛由服务器发牌和记分，所以排行榜值得信赖。粘贴朋友的邀请或服务器地址，或自己做主机，和家人、牌友一起玩。</translation>
    </message>
    <message>
        <source>In the game, paste this</source>
        <translation>用电脑的朋友，粘贴邀请</translation>
    </message>
    <message>
        <source>In this skin</source>
        <translation>这个皮肤用到的</translation>
    </message>
    <message>
        <source>Include sign-ins: whoever has the file can play as you online</source>
        <translation>包含登录信息：拿到文件的人都能以你的身份在线游玩</translation>
    </message>
    <message>
        <source>Index bar</source>
        <comment>layer</comment>
        <translation>角标色条</translation>
    </message>
    <message>
        <source>Index chip</source>
        <comment>layer</comment>
        <translation>角标芯片</translation>
    </message>
    <message>
        <source>Index lantern</source>
        <comment>layer</comment>
        <translation>角标灯笼</translation>
    </message>
    <message>
        <source>Index rule</source>
        <comment>layer</comment>
        <translation>角标框线</translation>
    </message>
    <message>
        <source>Index sign</source>
        <comment>layer</comment>
        <translation>角标招牌</translation>
    </message>
    <message>
        <source>Index tiles</source>
        <comment>layer</comment>
        <translation>角标瓷砖</translation>
    </message>
    <message>
        <source>Indigo cloth</source>
        <comment>backgrounds</comment>
        <translation>蓝染布</translation>
    </message>
    <message>
        <source>Indigo cloth</source>
        <comment>layer</comment>
        <translation>蓝染布</translation>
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
        <translation>泼墨</translation>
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
        <translation>内嵌线</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Installed {names}.</source>
        <translation>已安装{names}。</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>正在安装</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>Into the cart with you.</source>
        <translation>给我上车吧。</translation>
    </message>
    <message>
        <source>Invitation or room code</source>
        <translation>邀请或房间码</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>邀请朋友</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>Is this your own skin?</source>
        <translation>这是你自己的皮肤吗？</translation>
    </message>
    <message>
        <source>It beats its wings and flutters over.</source>
        <translation>扇着翅膀，翩翩飞过去。</translation>
    </message>
    <message>
        <source>It bores through the air in a twist of light.</source>
        <translation>卷着一道光，破空钻过去。</translation>
    </message>
    <message>
        <source>It breaks into pixels, which cross one by one.</source>
        <translation>碎成像素，一格一格飞过去。</translation>
    </message>
    <message>
        <source>It came with no licence text.</source>
        <translation>未附带许可条款。</translation>
    </message>
    <message>
        <source>It charges up, and strikes.</source>
        <translation>蓄满电，猛然劈下。</translation>
    </message>
    <message>
        <source>It circles a little planet before it lands.</source>
        <translation>先绕小星球一圈再降落。</translation>
    </message>
    <message>
        <source>It crackles with static.</source>
        <translation>静电噼啪作响。</translation>
    </message>
    <message>
        <source>It draws a dancer's silk through the air.</source>
        <translation>拖着舞者的彩绸划过空中。</translation>
    </message>
    <message>
        <source>It drifts in small circles, and stars wink along its edges.</source>
        <translation>牌绕着小圈飘动，星星沿着牌边眨眼。</translation>
    </message>
    <message>
        <source>It floats on a wisp of cloud.</source>
        <translation>浮在一缕云上。</translation>
    </message>
    <message>
        <source>It floats over in a soap bubble, which pops.</source>
        <translation>乘着肥皂泡飘过去，啪的一声破了。</translation>
    </message>
    <message>
        <source>It is another player's turn.</source>
        <translation>现在轮到别人出牌。</translation>
    </message>
    <message>
        <source>It is locked. Unlock it first.</source>
        <translation>图层已锁定，请先解锁。</translation>
    </message>
    <message>
        <source>It is mine</source>
        <translation>是我的</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>还没轮到你。</translation>
    </message>
    <message>
        <source>It is set in {font}.</source>
        <translation>使用的字体是 {font}。</translation>
    </message>
    <message>
        <source>It is still this day somewhere on Earth, so its deal can be played and counts for your streak.</source>
        <translation>地球上还有地方是这一天，所以这一局还能打，也算进连续天数。</translation>
    </message>
    <message>
        <source>It is the only card that you may play.</source>
        <translation>你只有这张牌能出。</translation>
    </message>
    <message>
        <source>It is too detailed to trace. Use a simple shape on a plain ground.</source>
        <translation>细节太多，无法描摹。请使用纯色背景上的简单图形。</translation>
    </message>
    <message>
        <source>It is your lead. Bring the Sheep home while the others still have diamonds.</source>
        <translation>该你先出。趁别人还有方块，把羊牵回家。</translation>
    </message>
    <message>
        <source>It is yours to keep, in the wardrobe.</source>
        <translation>已放进衣橱，永远归你。</translation>
    </message>
    <message>
        <source>It jiggles like a loose tooth.</source>
        <translation>像松动的牙齿一样晃来晃去。</translation>
    </message>
    <message>
        <source>It leans this way and that, to catch the light.</source>
        <translation>左倾右斜，映着光。</translation>
    </message>
    <message>
        <source>It leans to the light, and a gleam runs across it.</source>
        <translation>牌迎着光一斜，一道亮光扫过。</translation>
    </message>
    <message>
        <source>It leaves fading copies of itself behind.</source>
        <translation>身后留下一串渐淡的影子。</translation>
    </message>
    <message>
        <source>It marks time while little arrows march round its edge.</source>
        <translation>牌原地踏步，小箭头沿着牌边绕圈。</translation>
    </message>
    <message>
        <source>It may not lead or follow the first trick of its suit, unless it is your only card of that suit.</source>
        <translation>它不能在该花色的第一墩作首张或跟出，除非那个花色你只有这一张。</translation>
    </message>
    <message>
        <source>It multiplies your score: take it when you are above zero, and stay under it when you are below.</source>
        <translation>它会让得分翻倍：正分时去收，负分时躲开。</translation>
    </message>
    <message>
        <source>It names no author.</source>
        <translation>未注明作者。</translation>
    </message>
    <message>
        <source>It pours gold.</source>
        <translation>天上下起金币。</translation>
    </message>
    <message>
        <source>It rocks gently down through the air.</source>
        <translation>在空中轻轻摇晃着落下。</translation>
    </message>
    <message>
        <source>It shivers, slips, and snaps to a magnet.</source>
        <translation>抖一抖、滑一滑，啪地吸到磁铁上。</translation>
    </message>
    <message>
        <source>It swings in on a brass rod.</source>
        <translation>挂在黄铜杆上荡进来。</translation>
    </message>
    <message>
        <source>It tumbles from corner to corner.</source>
        <translation>一角接着一角，翻滚过去。</translation>
    </message>
    <message>
        <source>It was a trap!</source>
        <translation>原来是老鼠夹！</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Italic</source>
        <comment>numbers</comment>
        <translation>意大利体</translation>
    </message>
    <message>
        <source>Its cards are finished pictures, so suits and numbers do not apply.</source>
        <translation>这副牌是现成的图片，花色和数字对它无效。</translation>
    </message>
    <message>
        <source>Its day has passed. There is a new deal for today.</source>
        <translation>那一天已经过去了，今天有新的一局。</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Its match has begun.</source>
        <translation>这一场已经开始了。</translation>
    </message>
    <message>
        <source>Its start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Its stored progress is damaged, or from a newer Gong Zhu.</source>
        <translation>保存的进度已损坏，或来自较新版本的拱猪。</translation>
    </message>
    <message>
        <source>Ivory paper, double-headed courts and a filigree back.</source>
        <translation>象牙色的纸、双头人像，配上花丝纹样的牌背。</translation>
    </message>
    <message>
        <source>I’m back</source>
        <translation>我回来了</translation>
    </message>
    <message>
        <source>I’ve hauled heavier.</source>
        <translation>更沉的我都拉过。</translation>
    </message>
    <message>
        <source>Jack of clubs</source>
        <comment>layer</comment>
        <translation>梅花 J</translation>
    </message>
    <message>
        <source>Jack of hearts</source>
        <comment>layer</comment>
        <translation>红桃 J</translation>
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
        <translation>果冻</translation>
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
        <translation>加入 {address}，即可查看排行榜并参加排位赛：经典规则、困难对手，不能悔牌，也没有提示。只需一个昵称；在你填写之前，不会发送任何数据。</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>正在加入…</translation>
    </message>
    <message>
        <source>Jointed figures of carved, dyed hide, played on a lamplit screen.</source>
        <translation>雕刻染色、关节能动的皮影人，在灯下的幕布上演出。</translation>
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
        <translation>跳变</translation>
    </message>
    <message>
        <source>Just Enough</source>
        <translation>恰到好处</translation>
    </message>
    <message>
        <source>Just a little sssqueeze.</source>
        <translation>嘶……轻轻缠一下。</translation>
    </message>
    <message>
        <source>Keep a diamond above the jack while the Sheep is out. If it is yours, wait until nothing can beat it.</source>
        <translation>羊还在外面时，留一张比 J 大的方块。羊在自己手里，就等到没有牌能压过它再出。</translation>
    </message>
    <message>
        <source>Keep both clubs: you play after North, so you can take the Transformer in whichever trick has no Pig.</source>
        <translation>留住两张梅花：你在北家之后出牌，哪一墩没有猪，就在哪一墩收变压器。</translation>
    </message>
    <message>
        <source>Keep both versions?</source>
        <translation>要保留两个版本吗？</translation>
    </message>
    <message>
        <source>Keep clear of the Pig</source>
        <translation>别收到猪</translation>
    </message>
    <message>
        <source>Keep high diamonds to catch the Sheep.</source>
        <translation>留着大方块来抓羊。</translation>
    </message>
    <message>
        <source>Keep it free</source>
        <translation>保留空位</translation>
    </message>
    <message>
        <source>Keep it free for a friend</source>
        <translation>留给朋友</translation>
    </message>
    <message>
        <source>Keep the Pig</source>
        <translation>留下猪</translation>
    </message>
    <message>
        <source>Keep the Pig hidden: exposed, it would cost you {number} if you took it.</source>
        <translation>不亮猪：亮了之后自己得猪，要扣 {number} 分。</translation>
    </message>
    <message>
        <source>Keep the Sheep hidden: exposed, it would have to sit out the first trick of diamonds.</source>
        <translation>不亮羊：亮了之后，第一墩方块就不能出它。</translation>
    </message>
    <message>
        <source>Keep the Sheep hidden: {others} can beat it, and would then win {number}.</source>
        <translation>不亮羊：{others} 能压过它，亮了就会送人 {number} 分。</translation>
    </message>
    <message>
        <source>Keep the Transformer hidden: exposed, it would multiply any loss of yours by four.</source>
        <translation>不亮变压器：亮了之后自己收到，负分会变成四倍。</translation>
    </message>
    <message>
        <source>Keep {prize} hidden: with only {number} in the suit, you may be forced to play it.</source>
        <translation>不亮{prize}：这门你只有 {number} 张，可能被迫打出来。</translation>
    </message>
    <message>
        <source>Keep ♥A hidden: it wins any trick of hearts, and every heart would cost double.</source>
        <translation>不亮 ♥A：它在红桃墩里最大，而每张红桃都会翻倍扣分。</translation>
    </message>
    <message>
        <source>Kept on {date}</source>
        <translation>保留于 {date}</translation>
    </message>
    <message>
        <source>Key at</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Key fret</source>
        <comment>layer</comment>
        <translation>回纹</translation>
    </message>
    <message>
        <source>Kind of mistake</source>
        <translation>失误的类型</translation>
    </message>
    <message>
        <source>Kind of part</source>
        <translation>部件类别</translation>
    </message>
    <message>
        <source>Kinds of part</source>
        <translation>部件类别</translation>
    </message>
    <message>
        <source>King of clubs</source>
        <comment>layer</comment>
        <translation>梅花 K</translation>
    </message>
    <message>
        <source>King of diamonds</source>
        <comment>layer</comment>
        <translation>方块 K</translation>
    </message>
    <message>
        <source>King of hearts</source>
        <comment>layer</comment>
        <translation>红桃 K</translation>
    </message>
    <message>
        <source>King of spades</source>
        <comment>layer</comment>
        <translation>黑桃 K</translation>
    </message>
    <message>
        <source>Knock Twice</source>
        <translation>敲两次门</translation>
    </message>
    <message>
        <source>Knocked flying, and then gathered up.</source>
        <translation>先被打飞，再收拢起来。</translation>
    </message>
    <message>
        <source>L&amp;anguage 語言</source>
        <translation>语言 Language(&amp;A)</translation>
    </message>
    <message>
        <source>Lace</source>
        <comment>layer</comment>
        <translation>花边</translation>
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
        <translation>滞后</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <comment>layer</comment>
        <translation>灯光</translation>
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
        <translation>语言</translation>
    </message>
    <message>
        <source>Lantern</source>
        <comment>skins</comment>
        <translation>元宵花灯</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <comment>designs</comment>
        <translation>元宵花灯</translation>
    </message>
    <message>
        <source>Lantern night</source>
        <comment>backgrounds</comment>
        <translation>灯笼夜</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <comment>effects</comment>
        <translation>灯笼</translation>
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
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>斜格</translation>
    </message>
    <message>
        <source>Lattice</source>
        <comment>layer</comment>
        <translation>格纹</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Lead a card that someone must beat, or empty a short suit. Avoid a suit that others are out of.</source>
        <translation>领出别人非压不可的牌，或把短门打光。别领别家已经缺的那一门。</translation>
    </message>
    <message>
        <source>Lead low spades to drive the Pig out: that is 拱豬, “nudging the pig”. Beware of ♠A and ♠K.</source>
        <translation>出小黑桃把猪逼出来，这就是“拱猪”。当心手里的 ♠A 和 ♠K。</translation>
    </message>
    <message>
        <source>Lead the club and keep ♠10 over East's ♠9: North and West then cannot both throw their high hearts on East's tricks.</source>
        <translation>出梅花，留 ♠10 压住东家的 ♠9：北家和西家就无法都把大红桃垫给东家。</translation>
    </message>
    <message>
        <source>Lead the spades below the Pig and keep ♥2 as a way out: East either wins early, or is left with a bare ♠K to take the Pig.</source>
        <translation>先出比猪小的黑桃，留 ♥2 脱手：东家不是早早收下，就是剩单张 ♠K 来收猪。</translation>
    </message>
    <message>
        <source>Leaded</source>
        <comment>suits</comment>
        <translation>镶嵌玻璃</translation>
    </message>
    <message>
        <source>Leaded jewel panes: figures in lancets, and a rose window.</source>
        <translation>铅条镶起宝石般的玻璃：尖拱窗里的人物，还有一扇玫瑰窗。</translation>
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
        <translation>爱出小红桃</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Leave it off this card</source>
        <translation>这张牌不显示</translation>
    </message>
    <message>
        <source>Leave out at low resolution</source>
        <translation>低分辨率时省略</translation>
    </message>
    <message>
        <source>Leave ranked play</source>
        <translation>退出排位赛</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>离开房间</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>要离开房间吗？</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>要离开这场游戏吗？</translation>
    </message>
    <message>
        <source>Leaves</source>
        <comment>effects</comment>
        <translation>落叶</translation>
    </message>
    <message>
        <source>Leaves the Pig as it is</source>
        <translation>猪照样扣分</translation>
    </message>
    <message>
        <source>Led by {leader}, taken by {taker}</source>
        <translation>{leader}先出，{taker}收下</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>text</comment>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Left and Right choose a card, and Enter plays it.</source>
        <translation>用左右方向键选牌，按回车键出牌。</translation>
    </message>
    <message>
        <source>Left, top</source>
        <translation>左、上</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>of a match</comment>
        <translation>局数</translation>
    </message>
    <message>
        <source>Lesson complete</source>
        <translation>本课完成</translation>
    </message>
    <message>
        <source>Lesson complete: +{coins} coins</source>
        <translation>本课完成：+{coins} 金币</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>第 {number} 课，共 {count} 课</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>新手教程</translation>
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
        <translation>难度</translation>
    </message>
    <message>
        <source>Levitate</source>
        <comment>effects</comment>
        <translation>腾云</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可</translation>
    </message>
    <message>
        <source>Licence, such as CC BY 4.0</source>
        <translation>许可协议，如 CC BY 4.0</translation>
    </message>
    <message>
        <source>Lid</source>
        <comment>layer</comment>
        <translation>盒盖</translation>
    </message>
    <message>
        <source>Lie Low</source>
        <translation>低调行事</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>Lift</source>
        <comment>effects</comment>
        <translation>抬起</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>effects</comment>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Lights</source>
        <comment>layer</comment>
        <translation>灯火</translation>
    </message>
    <message>
        <source>Limestone peaks in evening mist, and one boat on the river.</source>
        <translation>暮霭中的喀斯特峰林，江上一叶扁舟。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a straight one</comment>
        <translation>直线</translation>
    </message>
    <message>
        <source>Lion</source>
        <comment>avatars</comment>
        <translation>醒狮</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>试听</translation>
    </message>
    <message>
        <source>Little Bun</source>
        <translation>小笼包</translation>
    </message>
    <message>
        <source>Live table</source>
        <translation>实战牌桌</translation>
    </message>
    <message>
        <source>Live wire</source>
        <translation>通电啦</translation>
    </message>
    <message>
        <source>Lob</source>
        <comment>effects</comment>
        <translation>高抛</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>等候室</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Locked</source>
        <comment>a layer</comment>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Look, everyone! Look!</source>
        <translation>大家快看！快看！</translation>
    </message>
    <message>
        <source>Looking for a backup</source>
        <translation>正在查找备份</translation>
    </message>
    <message>
        <source>Looking for cards</source>
        <translation>正在查找牌图</translation>
    </message>
    <message>
        <source>Looking through your deals…</source>
        <translation>正在查看你的牌局…</translation>
    </message>
    <message>
        <source>Looking… Nobody nearby is hosting yet.</source>
        <translation>正在搜索…附近还没有人开主机。</translation>
    </message>
    <message>
        <source>Looped and swashed with a pointed pen.</source>
        <translation>用尖头笔绕出的圆环与花饰。</translation>
    </message>
    <message>
        <source>Lose ♣9 to West now, so that East cannot put you in with it, and keep ♠2 as your way out.</source>
        <translation>现在就把 ♣9 输给西家，东家便不能用它让你上手；♠2 留着脱手。</translation>
    </message>
    <message>
        <source>Lose ♥Q to West's bare ♥A, then drop ♦Q under the first higher diamond: nothing that you have left can win.</source>
        <translation>把 ♥Q 输给西家单张的 ♥A，再把 ♦Q 跟在更大的方块下：剩下的牌都赢不到墩。</translation>
    </message>
    <message>
        <source>Lotus</source>
        <comment>effects</comment>
        <translation>莲花</translation>
    </message>
    <message>
        <source>Lotus scroll</source>
        <comment>layer</comment>
        <translation>缠枝莲</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Low resolution</source>
        <translation>低分辨率</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Lower →</source>
        <translation>下一页 →</translation>
    </message>
    <message>
        <source>Lub-dub, lub-dub.</source>
        <translation>扑通、扑通。</translation>
    </message>
    <message>
        <source>Lucky Mimi</source>
        <translation>招财咪咪</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a date format of Qt's</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Madam Crane</source>
        <translation>鹤夫人</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>组成</translation>
    </message>
    <message>
        <source>Magenta cloth</source>
        <comment>layer</comment>
        <translation>桃红花布</translation>
    </message>
    <message>
        <source>Magnet</source>
        <comment>effects</comment>
        <translation>磁铁</translation>
    </message>
    <message>
        <source>Mainland</source>
        <translation>大陆</translation>
    </message>
    <message>
        <source>Majolica</source>
        <comment>designs</comment>
        <translation>花砖</translation>
    </message>
    <message>
        <source>Majolica</source>
        <comment>skins</comment>
        <translation>花砖</translation>
    </message>
    <message>
        <source>Make West, on your left, take the Pig, ♠Q.</source>
        <translation>让你左边的西家收到猪（♠Q）。</translation>
    </message>
    <message>
        <source>Make a &amp;copy</source>
        <translation>创建副本(&amp;C)</translation>
    </message>
    <message>
        <source>Make one from</source>
        <translation>制作方式</translation>
    </message>
    <message>
        <source>Marble</source>
        <comment>backgrounds</comment>
        <translation>大理石</translation>
    </message>
    <message>
        <source>Marching border</source>
        <comment>effects</comment>
        <translation>跑马灯</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>分差</translation>
    </message>
    <message>
        <source>Margins</source>
        <comment>layer</comment>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Marquee</source>
        <comment>layer</comment>
        <translation>灯框</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>蒙版</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Match {points}</source>
        <translation>本场 {points}</translation>
    </message>
    <message>
        <source>Materialise</source>
        <comment>effects</comment>
        <translation>传送</translation>
    </message>
    <message>
        <source>Maze</source>
        <comment>layer</comment>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Meadow</source>
        <comment>backgrounds</comment>
        <translation>草地</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Mine. Mine. Also mine.</source>
        <translation>我的，我的，还是我的。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Mirror, as on a double-headed court</source>
        <translation>上下对称，像双头的人头牌</translation>
    </message>
    <message>
        <source>Mishandling the Pig</source>
        <translation>猪没处理好</translation>
    </message>
    <message>
        <source>Misjudging the Transformer</source>
        <translation>误判变压器</translation>
    </message>
    <message>
        <source>Miss one heart, and all the others count against you.</source>
        <translation>只要漏掉一张红桃，其余的就全部照扣。</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Misty hills</source>
        <comment>backgrounds</comment>
        <translation>烟雨山水</translation>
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
        <translation>再红一点！统统拿来！</translation>
    </message>
    <message>
        <source>Motion path</source>
        <translation>运动路径</translation>
    </message>
    <message>
        <source>Mount</source>
        <comment>layer</comment>
        <translation>装裱</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move with what they are born at</source>
        <translation>跟随发射位置移动</translation>
    </message>
    <message>
        <source>Move {name} here</source>
        <translation>把{name}换到这里</translation>
    </message>
    <message>
        <source>Move {name} to the next seat</source>
        <translation>把 {name} 移到下一个座位</translation>
    </message>
    <message>
        <source>Mud. On my good feathers.</source>
        <translation>我的羽毛沾上泥了。</translation>
    </message>
    <message>
        <source>Mute the others</source>
        <translation>屏蔽别人的发言</translation>
    </message>
    <message>
        <source>Mute what people say</source>
        <translation>屏蔽大家的发言</translation>
    </message>
    <message>
        <source>My art has its own index and pips</source>
        <translation>我的图已带有角标和花点</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>我的纸牌</translation>
    </message>
    <message>
        <source>My {name}</source>
        <translation>我的{name}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name this mix</source>
        <translation>给这套搭配起名</translation>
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
        <translation>砖墙上的霓虹招牌：每个摊位都有自己的大王。</translation>
    </message>
    <message>
        <source>Never take the Pig</source>
        <translation>整场不收猪</translation>
    </message>
    <message>
        <source>New background</source>
        <translation>新背景</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>新建玩家档案</translation>
    </message>
    <message>
        <source>New to Gong Zhu?</source>
        <translation>第一次玩拱猪？</translation>
    </message>
    <message>
        <source>New today</source>
        <translation>今天的新牌局</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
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
        <translation>下一课</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Next ranked deal</source>
        <translation>下一局排位赛</translation>
    </message>
    <message>
        <source>Next table</source>
        <translation>下一桌</translation>
    </message>
    <message>
        <source>Next unlock: {name}</source>
        <translation>下一项解锁：{name}</translation>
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
        <translation>插翅难飞</translation>
    </message>
    <message>
        <source>No Guard Needed</source>
        <translation>不必护驾</translation>
    </message>
    <message>
        <source>No Pig taken</source>
        <translation>没有收到猪</translation>
    </message>
    <message>
        <source>No card can reach the goal now. Start over.</source>
        <translation>现在出哪张牌都无法达成目标，从头再来吧。</translation>
    </message>
    <message>
        <source>No card that is left can change the scores.</source>
        <translation>剩下的牌都不会改变得分了。</translation>
    </message>
    <message>
        <source>No card that is still in play lies between your choices, so they are as good as each other.</source>
        <translation>你能出的牌之间已经没有别的牌，出哪张都一样。</translation>
    </message>
    <message>
        <source>No costly plays</source>
        <translation>没有明显的失误</translation>
    </message>
    <message>
        <source>No draft could be kept, so save your work. {cause}</source>
        <translation>无法保留草稿，请记得保存。{cause}</translation>
    </message>
    <message>
        <source>No effect at this moment.</source>
        <translation>此时不使用特效。</translation>
    </message>
    <message>
        <source>No font on this computer has Chinese, so it shows as boxes. On Debian or Ubuntu: sudo apt install fonts-noto-cjk</source>
        <translation>No font on this computer has Chinese, so it shows as boxes. On Debian or Ubuntu: sudo apt install fonts-noto-cjk</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限时</translation>
    </message>
    <message>
        <source>No one fact decides: {card} did best over many guesses at the hidden cards.</source>
        <translation>没有单一的理由：把别家的牌猜过许多遍，{card} 的结果最好。</translation>
    </message>
    <message>
        <source>No ranked play just now</source>
        <translation>暂时无法打排位赛</translation>
    </message>
    <message>
        <source>No scoring cards</source>
        <translation>没有分牌</translation>
    </message>
    <message>
        <source>No secure connection could be made to the server.</source>
        <translation>无法与服务器建立安全连接。</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>找不到文件或文件夹</translation>
    </message>
    <message>
        <source>No tricks, no trouble.</source>
        <translation>不收墩，没烦恼。</translation>
    </message>
    <message>
        <source>No undo or hints on the tour. Try as often as you like.</source>
        <translation>巡回赛不能悔牌，也没有提示。想试几次都可以。</translation>
    </message>
    <message>
        <source>Nobody after you can put {prize} on this trick.</source>
        <translation>后面没有人能在这一墩打出{prize}。</translation>
    </message>
    <message>
        <source>Nobody else has a heart, so even a low one takes the trick. Finish the job.</source>
        <translation>别人都没有红桃了，再小的红桃也能收下这墩。来收尾吧。</translation>
    </message>
    <message>
        <source>Nobody else has any {suit}.</source>
        <translation>别家都没有{suit}了。</translation>
    </message>
    <message>
        <source>Nobody else has taken a heart.</source>
        <translation>别家都还没收到红桃。</translation>
    </message>
    <message>
        <source>Nobody is here yet.</source>
        <translation>还没有人上榜。</translation>
    </message>
    <message>
        <source>Nobody saw that.</source>
        <translation>刚才没人看见吧。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>None: a player of my own making</source>
        <translation>不用角色：自己设置</translation>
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
        <translation>北家只剩 ♥3 可出：♥7 会收下它和东家的变压器，所以留猪反而安全。</translation>
    </message>
    <message>
        <source>North must win with ♦K and then has only clubs to lead, which you can never win.</source>
        <translation>北家只能用 ♦K 收，之后只剩梅花可出，而你不可能赢到梅花。</translation>
    </message>
    <message>
        <source>Northern lights ripple over it.</source>
        <translation>极光在牌上荡漾。</translation>
    </message>
    <message>
        <source>Not a feather out of place.</source>
        <translation>一根羽毛都没乱。</translation>
    </message>
    <message>
        <source>Not changed. {reason}</source>
        <translation>未更改。{reason}</translation>
    </message>
    <message>
        <source>Not everything came in</source>
        <translation>有些内容未能导入</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>尚未开放</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>还没打</translation>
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
        <translation>这次没过关</translation>
    </message>
    <message>
        <source>Not yet earned</source>
        <translation>未达成</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>effects</comment>
        <translation>音符</translation>
    </message>
    <message>
        <source>Nothing reviewed yet</source>
        <translation>还没有复盘过的牌局</translation>
    </message>
    <message>
        <source>Nothing was unlocked</source>
        <translation>未解锁任何内容</translation>
    </message>
    <message>
        <source>Notice when one player has every heart so far. Stop an opponent early, and go on if it is your side.</source>
        <translation>留意红桃是不是全被一家收了。是对手就趁早破坏，是自己这一方就继续收。</translation>
    </message>
    <message>
        <source>Now or Never</source>
        <translation>机不可失</translation>
    </message>
    <message>
        <source>Now the Pig is your last spade, and the next lead of spades will force it out.</source>
        <translation>现在你的黑桃只剩猪了，再有人出黑桃，它就会被拱出来。</translation>
    </message>
    <message>
        <source>Now the other side is winning, with ♣K. Give them your worst.</source>
        <translation>这回是对手的 ♣K 最大。把最差的牌送给他们。</translation>
    </message>
    <message>
        <source>Now you see it, now it’s mine.</source>
        <translation>变！归俺老孙了。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Oak</source>
        <comment>backgrounds</comment>
        <translation>橡木</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>奇偶</translation>
    </message>
    <message>
        <source>Of the {suit} still out, {number} can beat {card}, so it may lose the trick.</source>
        <translation>外面有 {number} 张{suit}比 {card} 大，这一墩可能被别人收走。</translation>
    </message>
    <message>
        <source>Of the {suit}, only {prize} is still out, so it must fall on this trick.</source>
        <translation>外面的{suit}只剩{prize}，这一墩一定会出来。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Oh. A pillow.</source>
        <translation>哦，有枕头了。</translation>
    </message>
    <message>
        <source>Oiled oak planks, with arching grain and open pores.</source>
        <translation>上过油的橡木板，山形木纹，棕眼分明。</translation>
    </message>
    <message>
        <source>Oink, oink!</source>
        <translation>哼哼！</translation>
    </message>
    <message>
        <source>Old Plough</source>
        <translation>牛大伯</translation>
    </message>
    <message>
        <source>Old coins jump out and bounce.</source>
        <translation>古钱蹦出来，弹个不停。</translation>
    </message>
    <message>
        <source>Old hand</source>
        <translation>老手</translation>
    </message>
    <message>
        <source>On a phone, scan this</source>
        <translation>用手机扫码加入</translation>
    </message>
    <message>
        <source>On average, {better} would have saved {points} points over {played}</source>
        <translation>平均而言，出 {better} 比 {played} 多得 {points} 分</translation>
    </message>
    <message>
        <source>On computers and phones</source>
        <translation>电脑、手机都能玩</translation>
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
        <translation>{card}上的“{text}”超出了牌的边缘。</translation>
    </message>
    <message>
        <source>One PNG for each card and one for the back, at 300 dpi. Order poker size, 63.5 × 88.9 mm.</source>
        <translation>每张牌和牌背各一个 300 dpi 的 PNG。定制时请选扑克尺寸，63.5 × 88.9 mm。</translation>
    </message>
    <message>
        <source>One bent tube to a figure, with a soft halo.</source>
        <translation>一个字一根弯管，泛着柔和的光晕。</translation>
    </message>
    <message>
        <source>One broad stroke and one fine, drawn with rule and compass.</source>
        <translation>一笔粗、一笔细，用尺规画成。</translation>
    </message>
    <message>
        <source>One card</source>
        <translation>单张</translation>
    </message>
    <message>
        <source>One card to a page</source>
        <translation>每页一张牌</translation>
    </message>
    <message>
        <source>One card to each player in turn, with a flick of the wrist.</source>
        <translation>手腕一抖，一人一张轮流发。</translation>
    </message>
    <message>
        <source>One club removes East's way out; after your heart East ends up on lead, and with both diamonds kept, ♦Q catches the Sheep.</source>
        <translation>一轮梅花断了东家的退路；你出红桃后东家迟早上手，留住两张方块，♦Q 就抓得到羊。</translation>
    </message>
    <message>
        <source>One deal</source>
        <translation>1 局</translation>
    </message>
    <message>
        <source>One high diamond removes North's ♦7, the card that would put you back on lead, and then you can leave safely.</source>
        <translation>先出一张大方块，拔掉北家能让你再上手的 ♦7，然后就能安全脱手。</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>请稍等一下。</translation>
    </message>
    <message>
        <source>One player has taken every heart.</source>
        <translation>有人收齐了所有红桃。</translation>
    </message>
    <message>
        <source>One player has taken every scoring card.</source>
        <translation>有人收齐了所有分牌。</translation>
    </message>
    <message>
        <source>Only the Transformer</source>
        <translation>只收变压器</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>只有房主才能这样做。</translation>
    </message>
    <message>
        <source>Only what I can unlock now</source>
        <translation>只看现在能解锁的</translation>
    </message>
    <message>
        <source>Only {names} can have {prize}.</source>
        <translation>{prize}只可能在{names}手里。</translation>
    </message>
    <message>
        <source>Only ♥A, the Pig, the Sheep and the Transformer can be exposed.</source>
        <translation>只有 ♥A、猪、羊和变压器可以亮。</translation>
    </message>
    <message>
        <source>Only ♦Q, ♦K and ♦A are higher than the Sheep, and you hold one of them.</source>
        <translation>只有 ♦Q、♦K、♦A 比羊大，其中一张在你手里。</translation>
    </message>
    <message>
        <source>Ooh, a ball of wool!</source>
        <translation>哇，毛线球！</translation>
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
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>打开牌谱</translation>
    </message>
    <message>
        <source>Open a room on this computer</source>
        <translation>在这台电脑上创建房间</translation>
    </message>
    <message>
        <source>Open a skin</source>
        <translation>打开皮肤</translation>
    </message>
    <message>
        <source>Open one on your server</source>
        <translation>在你的服务器上创建</translation>
    </message>
    <message>
        <source>Open shapes in one clean, even line.</source>
        <translation>用一条干净均匀的线勾出的空心图形。</translation>
    </message>
    <message>
        <source>Open the calendar</source>
        <translation>打开日历</translation>
    </message>
    <message>
        <source>Open the leaderboard</source>
        <translation>打开排行榜</translation>
    </message>
    <message>
        <source>Open the log's folder</source>
        <translation>打开日志文件夹</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Opening a room…</source>
        <translation>正在创建房间…</translation>
    </message>
    <message>
        <source>Opera</source>
        <comment>designs</comment>
        <translation>京剧</translation>
    </message>
    <message>
        <source>Opera</source>
        <comment>skins</comment>
        <translation>京剧</translation>
    </message>
    <message>
        <source>Or start from any skin</source>
        <translation>或从任意皮肤开始</translation>
    </message>
    <message>
        <source>Orbit</source>
        <comment>effects</comment>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Orbit angle</source>
        <translation>环绕角度</translation>
    </message>
    <message>
        <source>Orbit size</source>
        <translation>环绕半径</translation>
    </message>
    <message>
        <source>Orbits</source>
        <comment>layer</comment>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Orchid</source>
        <comment>layer</comment>
        <translation>兰</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of layers</comment>
        <translation>排列顺序</translation>
    </message>
    <message>
        <source>Origami</source>
        <comment>designs</comment>
        <translation>折纸</translation>
    </message>
    <message>
        <source>Origami</source>
        <comment>skins</comment>
        <translation>折纸</translation>
    </message>
    <message>
        <source>Origami suits, all creases and flaps.</source>
        <translation>纸折的花色，满是折痕和翻角。</translation>
    </message>
    <message>
        <source>Orrery</source>
        <comment>layer</comment>
        <translation>星象仪</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Other skins</source>
        <translation>其他皮肤</translation>
    </message>
    <message>
        <source>Our family</source>
        <translation>我们一家</translation>
    </message>
    <message>
        <source>Out of Reach</source>
        <translation>置身事外</translation>
    </message>
    <message>
        <source>Outline</source>
        <comment>suits</comment>
        <translation>线框</translation>
    </message>
    <message>
        <source>Outscore Captain Dawn</source>
        <translation>总分超过司晨队长</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Over everything</source>
        <translation>最上层</translation>
    </message>
    <message>
        <source>Over the card</source>
        <translation>牌的上方</translation>
    </message>
    <message>
        <source>Overlooking All Hearts</source>
        <translation>没留意收全红</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>过冲</translation>
    </message>
    <message>
        <source>Own colours</source>
        <translation>原有颜色</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>已拥有</translation>
    </message>
    <message>
        <source>Ox</source>
        <comment>avatars</comment>
        <translation>牛</translation>
    </message>
    <message>
        <source>Packets</source>
        <comment>effects</comment>
        <translation>成叠发牌</translation>
    </message>
    <message>
        <source>Paddock</source>
        <comment>layer</comment>
        <translation>围栏</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Painted faces, pearl crowns and pheasant plumes on a lacquered stage.</source>
        <translation>漆彩戏台上的脸谱、凤冠和翎子。</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>avatars</comment>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Panel</source>
        <comment>layer</comment>
        <translation>底板</translation>
    </message>
    <message>
        <source>Panel rule</source>
        <comment>layer</comment>
        <translation>底板框线</translation>
    </message>
    <message>
        <source>Panes of stained glass, set in lead.</source>
        <translation>用铅条镶起的彩色玻璃。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Paper and inks</source>
        <translation>纸张和墨色</translation>
    </message>
    <message>
        <source>Paper cut</source>
        <comment>suits</comment>
        <translation>剪纸</translation>
    </message>
    <message>
        <source>Paper plane</source>
        <comment>effects</comment>
        <translation>纸飞机</translation>
    </message>
    <message>
        <source>Paper-cut</source>
        <comment>designs</comment>
        <translation>剪纸</translation>
    </message>
    <message>
        <source>Paper-cut</source>
        <comment>skins</comment>
        <translation>剪纸</translation>
    </message>
    <message>
        <source>Part of this invitation is missing or has changed. Copy the whole of it again.</source>
        <translation>这份邀请不完整或已被改动。请重新复制完整的内容。</translation>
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
        <translation>对家</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>打对家</translation>
    </message>
    <message>
        <source>Partners sit opposite</source>
        <translation>和对家一队</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Pass the Pig on</source>
        <translation>把猪送走</translation>
    </message>
    <message>
        <source>Pass the Pig to a rival who takes the Transformer too.</source>
        <translation>把猪甩给同时得到变压器的对手。</translation>
    </message>
    <message>
        <source>Past deals</source>
        <translation>历史牌局</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste an invitation</source>
        <translation>粘贴邀请</translation>
    </message>
    <message>
        <source>Paste an invitation, or pick a host and type the code of their room.</source>
        <translation>请粘贴邀请，或选择一台主机并输入房间码。</translation>
    </message>
    <message>
        <source>Paste an invitation, or type a server's address. Leave it empty for none, or to host your own.</source>
        <translation>粘贴邀请，或输入服务器地址。留空表示不使用，或要自己做主机。</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>粘贴的图片</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>沉住气</translation>
    </message>
    <message>
        <source>Patience, child. Tea first.</source>
        <translation>别急，先喝口茶。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paying for hearts</source>
        <translation>白收红桃</translation>
    </message>
    <message>
        <source>Pen</source>
        <comment>for Bézier curves</comment>
        <translation>钢笔</translation>
    </message>
    <message>
        <source>Pendant</source>
        <comment>layer</comment>
        <translation>坠饰</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <comment>effects</comment>
        <translation>钟摆</translation>
    </message>
    <message>
        <source>Peonies</source>
        <comment>layer</comment>
        <translation>牡丹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有访问权限</translation>
    </message>
    <message>
        <source>Petals</source>
        <comment>effects</comment>
        <translation>花瓣</translation>
    </message>
    <message>
        <source>Phones can join this host only from its own network.</source>
        <translation>手机必须和主机在同一网络才能加入。</translation>
    </message>
    <message>
        <source>Phones scan the QR code on the hosting computer.</source>
        <translation>手机请扫描主机电脑上的二维码。</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Pick cards to expose: they count double.</source>
        <translation>选择要亮的牌，分值加倍。</translation>
    </message>
    <message>
        <source>Picked {card}.</source>
        <translation>已选中{card}。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Picture-book animals, gingham borders and a patchwork back.</source>
        <translation>绘本里的动物、格子布花边和拼布牌背。</translation>
    </message>
    <message>
        <source>Pictures ({patterns});;All files (*)</source>
        <translation>图片 ({patterns});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Pictures not used</source>
        <translation>未使用的图片</translation>
    </message>
    <message>
        <source>Pictures of up to {width} × {height} pixels</source>
        <translation>图片最大 {width} × {height} 像素</translation>
    </message>
    <message>
        <source>Pictures under 300 dpi will print soft: {cards}</source>
        <translation>低于 300 dpi 的图片印出来会模糊：{cards}</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图片…</translation>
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
        <translation>碎片绕牌的中心旋转</translation>
    </message>
    <message>
        <source>Pierced with flowers, moons and saw teeth.</source>
        <translation>镂出花朵、月牙和锯齿纹。</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>猪</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>avatars</comment>
        <translation>猪</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>flourishes</comment>
        <translation>猪</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>layer</comment>
        <translation>猪</translation>
    </message>
    <message>
        <source>Pig and Sheep change colours for everyone</source>
        <translation>所有人都猪羊变色</translation>
    </message>
    <message>
        <source>Pig changes colour</source>
        <translation>猪羊变色（猪）</translation>
    </message>
    <message>
        <source>Pig effects</source>
        <translation>吃猪特效</translation>
    </message>
    <message>
        <source>Pig in clover</source>
        <translation>猪事顺利</translation>
    </message>
    <message>
        <source>Pig parade</source>
        <comment>effects</comment>
        <translation>小猪巡游</translation>
    </message>
    <message>
        <source>Pig taken</source>
        <translation>收到猪了</translation>
    </message>
    <message>
        <source>Pig taken ({percent}%)</source>
        <translation>得猪（{percent}%）</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Pigs march by with their flags up.</source>
        <translation>小猪举着旗子列队走过。</translation>
    </message>
    <message>
        <source>Pigs taken ({percent}%)</source>
        <translation>得猪（{percent}%）</translation>
    </message>
    <message>
        <source>Piled up, squared with a tap, and carried off.</source>
        <translation>摞好、磕齐，整叠带走。</translation>
    </message>
    <message>
        <source>Pinion</source>
        <comment>layer</comment>
        <translation>小齿轮</translation>
    </message>
    <message>
        <source>Pink petals swirl out and settle.</source>
        <translation>粉色花瓣旋舞而出，缓缓落下。</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>小吱</translation>
    </message>
    <message>
        <source>Pip size</source>
        <translation>花点大小</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>花点</translation>
    </message>
    <message>
        <source>Pips of {card} have a contrast of only {ratio:.1f} with what lies under them.</source>
        <translation>{card} 的花点与它们下面的内容对比度只有 {ratio:.1f}。</translation>
    </message>
    <message>
        <source>Pips on this card</source>
        <translation>这张牌显示花点</translation>
    </message>
    <message>
        <source>Pips or indices overlap on {card}.</source>
        <translation>{card} 的花点或角标有重叠。</translation>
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
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>moment of the game</comment>
        <translation>出牌</translation>
    </message>
    <message>
        <source>Play a &amp;forced card for me</source>
        <translation>只有一张能出时自动出牌(&amp;F)</translation>
    </message>
    <message>
        <source>Play a deal</source>
        <translation>打一局</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Play as this profile</source>
        <translation>切换到此玩家</translation>
    </message>
    <message>
        <source>Play deal n&amp;umber…</source>
        <translation>指定局号(&amp;U)…</translation>
    </message>
    <message>
        <source>Play deal number</source>
        <translation>指定局号</translation>
    </message>
    <message>
        <source>Play effects</source>
        <translation>出牌特效</translation>
    </message>
    <message>
        <source>Play for a place on a shared board</source>
        <translation>和大家一起争排名</translation>
    </message>
    <message>
        <source>Play off ♣K and ♥7 before you give up the lead, so that nobody can put you back in, and the Pig goes on their winners.</source>
        <translation>脱手之前先出掉 ♣K 和 ♥7，谁也无法再让你上手，猪就垫给对方的大牌。</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里接着打</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play puzzle {number}</source>
        <translation>挑战第 {number} 题</translation>
    </message>
    <message>
        <source>Play ran&amp;ked</source>
        <translation>打排位赛(&amp;K)</translation>
    </message>
    <message>
        <source>Play ranked</source>
        <translation>打排位赛</translation>
    </message>
    <message>
        <source>Play ten deals in a row without taking the Pig.</source>
        <translation>连续十局不得猪。</translation>
    </message>
    <message>
        <source>Play the deal</source>
        <translation>开始这一局</translation>
    </message>
    <message>
        <source>Play the spade first: after winning a diamond, North has no spade left to put East in for a second one.</source>
        <translation>先出黑桃：北家收了方块之后，就没有黑桃能让东家上手再出方块。</translation>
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
        <translation>不保存，直接玩</translation>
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
        <translation>先出掉 ♣9，免得对方用它让你上手；再挑好时机出 ♠A，别让它碰上猪。</translation>
    </message>
    <message>
        <source>Played on from there, the deal ends at {would} for your side.</source>
        <translation>从这里打下去，你这一方最后得 {would}。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Playing as {name}</source>
        <translation>以 {name} 的名称参赛</translation>
    </message>
    <message>
        <source>Playing on well from there, you score {would}, not {did}.</source>
        <translation>从这里好好打下去，你得 {would}，而不是 {did}。</translation>
    </message>
    <message>
        <source>Playing on well from there, your side scores {would}, not {did}.</source>
        <translation>从这里好好打下去，你们这一方得 {would}，而不是 {did}。</translation>
    </message>
    <message>
        <source>Playing on without an effect. {cause}</source>
        <translation>跳过特效，继续游戏。{cause}</translation>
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
        <translation>圆滚滚</translation>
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
        <translation>节点</translation>
    </message>
    <message>
        <source>Polish</source>
        <comment>layer</comment>
        <translation>光泽</translation>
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
        <translation>PostgreSQL 需要 psycopg：安装拱猪时请加上“postgres”可选依赖。</translation>
    </message>
    <message>
        <source>Practice deal</source>
        <translation>练习局</translation>
    </message>
    <message>
        <source>Practice deals, not counted: {count}</source>
        <translation>练习局不计入：{count} 局</translation>
    </message>
    <message>
        <source>Practice: no coins</source>
        <translation>练习：不给金币</translation>
    </message>
    <message>
        <source>Press Hint if you are stuck.</source>
        <translation>想不出来可以按“提示”。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Preview in its own &amp;window</source>
        <translation>在独立窗口中预览(&amp;W)</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Print at 100%, on both sides, turned on the long edge. Then cut between the crop marks.</source>
        <translation>请以 100% 双面打印，沿长边翻页，再对准裁切标记裁开。</translation>
    </message>
    <message>
        <source>Print poi&amp;nts on the cards</source>
        <translation>在牌上显示分值(&amp;N)</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>奖品</translation>
    </message>
    <message>
        <source>Prize won</source>
        <translation>已获得的奖品</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>玩家档案</translation>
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
        <translation>残局(&amp;Z)…</translation>
    </message>
    <message>
        <source>Pumpkins</source>
        <comment>layer</comment>
        <translation>南瓜</translation>
    </message>
    <message>
        <source>Put West in with the heart and duck the first high diamond; West must then lead into your ♦A and Sheep.</source>
        <translation>用红桃让西家上手，再让过第一张大方块；西家只好再出，撞上你的 ♦A 和羊。</translation>
    </message>
    <message>
        <source>Put back {card}.</source>
        <translation>已放回{card}。</translation>
    </message>
    <message>
        <source>Put the people you love on the kings, queens and jacks. It takes five minutes.</source>
        <translation>把心爱的人放到 K、Q、J 上，只需五分钟。</translation>
    </message>
    <message>
        <source>Put together a mix that you like, then save it as a favourite.</source>
        <translation>搭配出喜欢的组合，再存入我的最爱。</translation>
    </message>
    <message>
        <source>Put your people on the cards</source>
        <translation>把亲友放到牌上</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>残局 {number} / {total}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>QR code for {link}</source>
        <translation>{link} 的二维码</translation>
    </message>
    <message>
        <source>Qt cannot start without {libraries}. On Debian or Ubuntu: sudo apt install {packages}</source>
        <translation>缺少 {libraries}，Qt 无法启动。在 Debian 或 Ubuntu 上请运行：sudo apt install {packages}</translation>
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
        <translation>方块 Q</translation>
    </message>
    <message>
        <source>Queen of hearts</source>
        <comment>layer</comment>
        <translation>红桃 Q</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Quilt</source>
        <comment>layer</comment>
        <translation>拼布</translation>
    </message>
    <message>
        <source>Quilted casino cloth, with a suit woven into each lozenge.</source>
        <translation>赌场的菱格台布，每一格都织着一种花色。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Quit the game?</source>
        <translation>要退出游戏吗？</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>avatars</comment>
        <translation>兔</translation>
    </message>
    <message>
        <source>Rainbow foil shifts as the card turns.</source>
        <translation>牌一转，七彩光泽随之变幻。</translation>
    </message>
    <message>
        <source>Rainfall</source>
        <comment>effects</comment>
        <translation>纸牌雨</translation>
    </message>
    <message>
        <source>Raised high, held, and slammed down.</source>
        <translation>高高举起，顿一顿，用力摔下。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>排位赛</translation>
    </message>
    <message>
        <source>Ranked  ·  {rules}</source>
        <translation>排位赛  ·  {rules}</translation>
    </message>
    <message>
        <source>Ranked by all coins ever earned, so spending them costs no place.</source>
        <translation>按累计获得的金币排名，花掉金币不影响名次。</translation>
    </message>
    <message>
        <source>Rat</source>
        <comment>avatars</comment>
        <translation>鼠</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>此磁盘为只读</translation>
    </message>
    <message>
        <source>Reading the photos</source>
        <translation>正在读取照片</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>正在读取图片</translation>
    </message>
    <message>
        <source>Reading the record</source>
        <translation>正在读取牌谱</translation>
    </message>
    <message>
        <source>Reading the sound</source>
        <translation>正在读取声音</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已准备</translation>
    </message>
    <message>
        <source>Ready for the next deal</source>
        <translation>准备下一局</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>可以上桌了</translation>
    </message>
    <message>
        <source>Ready: {names}</source>
        <translation>已准备：{names}</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Recent deals reviewed: {done} of {total}</source>
        <translation>最近的牌局已复盘 {done} / {total}</translation>
    </message>
    <message>
        <source>Records (*.json *.jsonl);;All files (*)</source>
        <translation>牌谱 (*.json *.jsonl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>恢复草稿</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Red cloth</source>
        <comment>layer</comment>
        <translation>红花布</translation>
    </message>
    <message>
        <source>Red envelope</source>
        <comment>effects</comment>
        <translation>红包</translation>
    </message>
    <message>
        <source>Red lanterns rise into the night.</source>
        <translation>红灯笼升上夜空。</translation>
    </message>
    <message>
        <source>Red silk</source>
        <comment>backgrounds</comment>
        <translation>红绸</translation>
    </message>
    <message>
        <source>Red window flowers, cut like lace and backed with tinted paper.</source>
        <translation>红色窗花，剪得细如花边，衬着彩纸。</translation>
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
        <translation>重新加载文件</translation>
    </message>
    <message>
        <source>Reloaded {file}</source>
        <translation>已重新加载 {file}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove a photo</source>
        <translation>移除照片</translation>
    </message>
    <message>
        <source>Remove from an effect</source>
        <translation>移除特效元素</translation>
    </message>
    <message>
        <source>Remove it?</source>
        <translation>要移除吗？</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>移除 {name}</translation>
    </message>
    <message>
        <source>Remove {name} from the room</source>
        <translation>将{name}移出房间</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename the profile</source>
        <translation>重命名玩家档案</translation>
    </message>
    <message>
        <source>Rename the skin</source>
        <translation>重命名皮肤</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>调整图层顺序</translation>
    </message>
    <message>
        <source>Repeat the index in the far corner</source>
        <translation>对角也显示角标</translation>
    </message>
    <message>
        <source>Replace a picture</source>
        <translation>替换图片</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace the picture…</source>
        <translation>替换图片…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>play it again</comment>
        <translation>重打</translation>
    </message>
    <message>
        <source>Replay this &amp;deal</source>
        <translation>重打本局(&amp;D)</translation>
    </message>
    <message>
        <source>Replay this deal</source>
        <translation>重打本局</translation>
    </message>
    <message>
        <source>Replay this deal?</source>
        <translation>要重打本局吗？</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Review my play</source>
        <translation>分析我的打法</translation>
    </message>
    <message>
        <source>Review the rest</source>
        <translation>复盘其余的局</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>effects</comment>
        <translation>彩绸</translation>
    </message>
    <message>
        <source>Ribbon spread</source>
        <comment>effects</comment>
        <translation>缎带展牌</translation>
    </message>
    <message>
        <source>Riffle</source>
        <comment>effects</comment>
        <translation>交错洗牌</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>text</comment>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Rim</source>
        <comment>layer</comment>
        <translation>外缘</translation>
    </message>
    <message>
        <source>Rings spread as on a still pond.</source>
        <translation>像平静的池水泛起一圈圈波纹。</translation>
    </message>
    <message>
        <source>Ripple</source>
        <comment>effects</comment>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>Riven slate flags, laid in courses.</source>
        <translation>劈开的石板，一排排铺就。</translation>
    </message>
    <message>
        <source>Robbed! And by an amateur!</source>
        <translation>竟敢抢到俺头上！</translation>
    </message>
    <message>
        <source>Rocket</source>
        <comment>effects</comment>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Rockets climb and bloom.</source>
        <translation>烟花升空绽放。</translation>
    </message>
    <message>
        <source>Rolled up, tied with a ribbon, and sent.</source>
        <translation>卷起来，系上丝带送出去。</translation>
    </message>
    <message>
        <source>Roman</source>
        <comment>numbers</comment>
        <translation>罗马数字</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>房间码</translation>
    </message>
    <message>
        <source>Rooster</source>
        <comment>avatars</comment>
        <translation>公鸡</translation>
    </message>
    <message>
        <source>Roped, bunched, and hauled in.</source>
        <translation>套住、收紧，一把拽回来。</translation>
    </message>
    <message>
        <source>Rose tiles</source>
        <comment>layer</comment>
        <translation>玫瑰花砖</translation>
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
        <translation>红木</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Round and glossy, like balloons.</source>
        <translation>又圆又亮，像气球。</translation>
    </message>
    <message>
        <source>Round and round, and down the drain.</source>
        <translation>转呀转，被卷进下水口。</translation>
    </message>
    <message>
        <source>Round gradient</source>
        <translation>径向渐变</translation>
    </message>
    <message>
        <source>Round lamps, as on a station's departure board.</source>
        <translation>一颗颗圆灯，像车站的发车显示屏。</translation>
    </message>
    <message>
        <source>Round lantern</source>
        <comment>layer</comment>
        <translation>圆灯笼</translation>
    </message>
    <message>
        <source>Round robin</source>
        <comment>effects</comment>
        <translation>轮流发牌</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>圆角矩形</translation>
    </message>
    <message>
        <source>Rounded</source>
        <comment>numbers</comment>
        <translation>圆体</translation>
    </message>
    <message>
        <source>Roundel</source>
        <comment>numbers</comment>
        <translation>圆标</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Ruby Lion</source>
        <translation>红醒狮</translation>
    </message>
    <message>
        <source>Ruby border</source>
        <comment>layer</comment>
        <translation>宝石红边饰</translation>
    </message>
    <message>
        <source>Ruby wall</source>
        <comment>layer</comment>
        <translation>宝石红墙</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Run the Clubs</source>
        <translation>梅花连发</translation>
    </message>
    <message>
        <source>Rune ring</source>
        <comment>effects</comment>
        <translation>符文法阵</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>急冲</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>速度(&amp;P)</translation>
    </message>
    <message>
        <source>Saddle up. It’s a Pig drive!</source>
        <translation>上马，拱猪去！</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save a blank card as PNG…</source>
        <translation>将空白牌存为 PNG…</translation>
    </message>
    <message>
        <source>Save a blank card as SVG…</source>
        <translation>将空白牌存为 SVG…</translation>
    </message>
    <message>
        <source>Save a file for another program, and see it reload here whenever it changes</source>
        <translation>存为文件供其他程序编辑，每次改动都会在这里重新加载</translation>
    </message>
    <message>
        <source>Save as a favourite…</source>
        <translation>存入我的最爱…</translation>
    </message>
    <message>
        <source>Save for another program</source>
        <translation>保存供其他程序编辑</translation>
    </message>
    <message>
        <source>Save the Five</source>
        <translation>小牌是宝</translation>
    </message>
    <message>
        <source>Save the Sheep</source>
        <translation>保住羊</translation>
    </message>
    <message>
        <source>Save the skin</source>
        <translation>保存皮肤</translation>
    </message>
    <message>
        <source>Save this layer as PNG…</source>
        <translation>将此图层存为 PNG…</translation>
    </message>
    <message>
        <source>Save this layer as SVG…</source>
        <translation>将此图层存为 SVG…</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>以其他名称保存…</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>要保存更改吗？</translation>
    </message>
    <message>
        <source>Save your high diamonds until the Sheep comes out.</source>
        <translation>把大方块留到羊露面的时候。</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <translation>已保存 {file}</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>说话</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>说句话</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>鱼鳞</translation>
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
        <translation>记分表</translation>
    </message>
    <message>
        <source>Score, without exposing</source>
        <translation>得分（不计亮牌）</translation>
    </message>
    <message>
        <source>Scores add up from deal to deal. The match ends when a deal leaves a side at {total} or below.</source>
        <translation>每局的得分累加。某局打完，有一队跌至 {total} 或更低，这场就结束。</translation>
    </message>
    <message>
        <source>Scores add up from deal to deal. The match ends when a deal leaves anyone at {total} or below.</source>
        <translation>每局的得分累加。某局打完，有人跌至 {total} 或更低，这场就结束。</translation>
    </message>
    <message>
        <source>Scores are final: finish</source>
        <translation>分数已定：直接打完</translation>
    </message>
    <message>
        <source>Scores of the last {count} deals</source>
        <translation>最近 {count} 局的得分</translation>
    </message>
    <message>
        <source>Scoring cards still out</source>
        <translation>还没被收走的分牌</translation>
    </message>
    <message>
        <source>Script</source>
        <comment>numbers</comment>
        <translation>花体</translation>
    </message>
    <message>
        <source>Scroll</source>
        <comment>effects</comment>
        <translation>卷轴</translation>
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
        <translation>盖章</translation>
    </message>
    <message>
        <source>Sealed in a 紅包, and handed over.</source>
        <translation>装进红包，双手奉上。</translation>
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
        <translation>换电脑上场</translation>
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
        <translation>看看专家怎么打</translation>
    </message>
    <message>
        <source>See the rules</source>
        <translation>查看规则</translation>
    </message>
    <message>
        <source>See who is winning the trick: the Sheep is for your partner, and the Pig for the other side.</source>
        <translation>先看这墩谁最大：羊给对家，猪给对手。</translation>
    </message>
    <message>
        <source>Seize the Lead</source>
        <translation>先发制人</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>下移一层</translation>
    </message>
    <message>
        <source>Send in the Pig</source>
        <translation>放猪出栏</translation>
    </message>
    <message>
        <source>Send to the back</source>
        <translation>置于底层</translation>
    </message>
    <message>
        <source>Serif</source>
        <comment>numbers</comment>
        <translation>衬线体</translation>
    </message>
    <message>
        <source>Server…</source>
        <translation>服务器…</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>归位</translation>
    </message>
    <message>
        <source>Seven segment</source>
        <comment>numbers</comment>
        <translation>七段数码</translation>
    </message>
    <message>
        <source>Several cards</source>
        <translation>多张牌</translation>
    </message>
    <message>
        <source>Shaded with swelling lines, as on a banknote.</source>
        <translation>用粗细变化的线条表现明暗，像钞票。</translation>
    </message>
    <message>
        <source>Shadow puppet</source>
        <comment>designs</comment>
        <translation>皮影</translation>
    </message>
    <message>
        <source>Shadow puppet</source>
        <comment>skins</comment>
        <translation>皮影</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>裂片</translation>
    </message>
    <message>
        <source>Shared by {count} cards</source>
        <translation>{count} 张牌共用</translation>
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
        <translation>猪羊变色（羊）</translation>
    </message>
    <message>
        <source>Sheep effects</source>
        <translation>吃羊特效</translation>
    </message>
    <message>
        <source>Sheep jump</source>
        <comment>effects</comment>
        <translation>数羊</translation>
    </message>
    <message>
        <source>Sheep taken</source>
        <translation>吃到羊了</translation>
    </message>
    <message>
        <source>Sheep taken ({percent}%)</source>
        <translation>得羊（{percent}%）</translation>
    </message>
    <message>
        <source>Sheep, but no Pig</source>
        <translation>要羊不要猪</translation>
    </message>
    <message>
        <source>Sheep? Did someone say Sheep?</source>
        <translation>羊？谁说有羊？</translation>
    </message>
    <message>
        <source>Shell inlay and gold dust on black lacquer, in a cinnabar rim.</source>
        <translation>黑漆上嵌螺钿、洒金粉，外围一圈朱红。</translation>
    </message>
    <message>
        <source>Shepherd</source>
        <translation>牧羊人</translation>
    </message>
    <message>
        <source>Shift ranks left</source>
        <translation>点数左移</translation>
    </message>
    <message>
        <source>Shift ranks right</source>
        <translation>点数右移</translation>
    </message>
    <message>
        <source>Shine</source>
        <comment>effects</comment>
        <translation>流光</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <comment>effects</comment>
        <translation>冲击波</translation>
    </message>
    <message>
        <source>Show a hand</source>
        <translation>显示手牌</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>显示提示</translation>
    </message>
    <message>
        <source>Show every card in m&amp;y design</source>
        <translation>所有的牌都用我的牌面(&amp;Y)</translation>
    </message>
    <message>
        <source>Show or hide a layer</source>
        <translation>显示或隐藏图层</translation>
    </message>
    <message>
        <source>Show what people say</source>
        <translation>显示大家的发言</translation>
    </message>
    <message>
        <source>Shown on</source>
        <translation>显示于</translation>
    </message>
    <message>
        <source>Shut the Door</source>
        <translation>先关上门</translation>
    </message>
    <message>
        <source>Side {points}</source>
        <translation>全队 {points}</translation>
    </message>
    <message>
        <source>Side, match {points}</source>
        <translation>全队本场 {points}</translation>
    </message>
    <message>
        <source>Side, this deal {points}</source>
        <translation>全队本局 {points}</translation>
    </message>
    <message>
        <source>Side, total</source>
        <translation>全队合计</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>组队</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>侧移</translation>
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
        <translation>斜切</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>实力榜</translation>
    </message>
    <message>
        <source>Skim</source>
        <comment>effects</comment>
        <translation>打水漂</translation>
    </message>
    <message>
        <source>Skin studio</source>
        <translation>皮肤工作室</translation>
    </message>
    <message>
        <source>Skins</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Skins and decks ({patterns});;All files (*)</source>
        <translation>皮肤和牌组 ({patterns});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Skins that you replace or remove are kept here. There are none yet.</source>
        <translation>被替换或移除的皮肤会保留在这里。目前还没有。</translation>
    </message>
    <message>
        <source>Skipped across the table like a flat stone.</source>
        <translation>像扁石子一样跳过桌面。</translation>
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
        <translation>粗衬线</translation>
    </message>
    <message>
        <source>Slam</source>
        <comment>effects</comment>
        <translation>摔牌</translation>
    </message>
    <message>
        <source>Slate</source>
        <comment>backgrounds</comment>
        <translation>石板</translation>
    </message>
    <message>
        <source>Sleepy Bao</source>
        <translation>瞌睡宝</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <comment>effects</comment>
        <translation>弹弓</translation>
    </message>
    <message>
        <source>Slips under every trick</source>
        <translation>墩墩都躲得开</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Slubbed indigo cotton, stitched with waves.</source>
        <translation>带竹节纹的蓝染棉布，绣着波浪。</translation>
    </message>
    <message>
        <source>Small parts</source>
        <comment>layer</comment>
        <translation>小零件</translation>
    </message>
    <message>
        <source>Smashed like glass, and mended on arrival.</source>
        <translation>像玻璃一样碎掉，到了再拼回来。</translation>
    </message>
    <message>
        <source>Smears</source>
        <comment>layer</comment>
        <translation>擦痕</translation>
    </message>
    <message>
        <source>Smoke</source>
        <comment>effects</comment>
        <translation>烟雾</translation>
    </message>
    <message>
        <source>Smoke billows and curls from behind the card.</source>
        <translation>烟从牌后袅袅翻腾而出。</translation>
    </message>
    <message>
        <source>Smoked bamboo slats, bound with dark thread.</source>
        <translation>熏过的竹片，用深色的线编成。</translation>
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
        <translation>吸附</translation>
    </message>
    <message>
        <source>Snow</source>
        <comment>effects</comment>
        <translation>飘雪</translation>
    </message>
    <message>
        <source>So far, {prize} is going to your side.</source>
        <translation>照目前看，{prize}归你们这一方。</translation>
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
        <translation>软软胖胖又有弹性，像裱出来的糖霜。</translation>
    </message>
    <message>
        <source>Softly draped damask, woven with clouds and roundels.</source>
        <translation>轻柔垂落的锦缎，织着云纹和团花。</translation>
    </message>
    <message>
        <source>Solder mask</source>
        <comment>layer</comment>
        <translation>阻焊层</translation>
    </message>
    <message>
        <source>Solid pieces with bridges between them, as on a crate.</source>
        <translation>实心色块之间留着断口，像木箱上的标记。</translation>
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
        <translation>破解了！+{coins} 金币</translation>
    </message>
    <message>
        <source>Some photos were left out</source>
        <translation>有些照片没能放上去</translation>
    </message>
    <message>
        <source>Someone after you must beat {card}, so you cannot take the trick.</source>
        <translation>后面一定有人只能出比 {card} 大的牌，你不会收到这一墩。</translation>
    </message>
    <message>
        <source>Someone is likely to have to beat {card} and take the trick.</source>
        <translation>多半有人只能压过 {card}，收下这一墩。</translation>
    </message>
    <message>
        <source>Someone is sitting there.</source>
        <translation>那个座位有人了。</translation>
    </message>
    <message>
        <source>Someone may still beat {prize} with {others}.</source>
        <translation>外面还有 {others} 能压过{prize}。</translation>
    </message>
    <message>
        <source>Something to unlock!</source>
        <translation>有东西可以解锁！</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Sounds ({patterns});;All files (*)</source>
        <translation>声音 ({patterns});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Space chooses a card. Enter: {offer}.</source>
        <translation>按空格键选牌。回车键：{offer}。</translation>
    </message>
    <message>
        <source>Sparks</source>
        <comment>effects</comment>
        <translation>火花</translation>
    </message>
    <message>
        <source>Special delivery!</source>
        <translation>加急快递！</translation>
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
        <translation>先出中间的梅花，留 ♣5 躲过西家的 ♣6，变压器就能丢给别家。</translation>
    </message>
    <message>
        <source>Spend high cards on safe tricks, and keep low ones for when the others begin to discard.</source>
        <translation>大牌趁安全的墩出掉，小牌留到别家开始垫牌的时候。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Spin</source>
        <comment>effects</comment>
        <translation>旋转</translation>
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
        <translation>坏人好事</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>搅局高手</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <comment>effects</comment>
        <translation>聚光灯</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>扩散角度</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>Square shoulders and heavy slab serifs, like wood type.</source>
        <translation>方正的肩线和厚重的衬线，像木活字。</translation>
    </message>
    <message>
        <source>Squares</source>
        <comment>layer</comment>
        <translation>方块</translation>
    </message>
    <message>
        <source>Sssit. The lesson begins.</source>
        <translation>嘶……坐好，上课了。</translation>
    </message>
    <message>
        <source>Stack</source>
        <comment>effects</comment>
        <translation>码牌</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <comment>designs</comment>
        <translation>彩绘玻璃</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <comment>skins</comment>
        <translation>彩绘玻璃</translation>
    </message>
    <message>
        <source>Stamped from carved stone, with the bends of seal script.</source>
        <translation>石章盖出的印，带着篆书的曲折。</translation>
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
        <translation>要开始新游戏吗？</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点模板</translation>
    </message>
    <message>
        <source>Start from the present one</source>
        <translation>从当前图形开始</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>立即开始</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>从头再来</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>开始比赛</translation>
    </message>
    <message>
        <source>Start this table again?</source>
        <translation>要重新开始这一桌吗？</translation>
    </message>
    <message>
        <source>Starting the game with {name}…</source>
        <translation>正在以“{name}”启动游戏…</translation>
    </message>
    <message>
        <source>Starting the server…</source>
        <translation>正在启动服务器…</translation>
    </message>
    <message>
        <source>Static</source>
        <comment>effects</comment>
        <translation>静电</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Statistics and history</source>
        <translation>统计与战绩</translation>
    </message>
    <message>
        <source>Statuettes, pierced discs and cloud scrolls, carved on a slab of dark green stone.</source>
        <translation>墨绿玉板上，雕着玉人、玉璧和云纹。</translation>
    </message>
    <message>
        <source>Stay out of hearts</source>
        <translation>不收红桃</translation>
    </message>
    <message>
        <source>Stay under a trick that holds hearts, and lose your high ones while someone else is winning.</source>
        <translation>有红桃的墩要躲，大红桃要趁别人赢墩时出掉。</translation>
    </message>
    <message>
        <source>Stay under in a trick of hearts, and give high hearts away when you cannot follow suit.</source>
        <translation>打红桃时出小牌躲开；缺门时，把大红桃垫给别人。</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>匀速</translation>
    </message>
    <message>
        <source>Steel on flint, from both lower corners.</source>
        <translation>下方两角像打火石般迸出火花。</translation>
    </message>
    <message>
        <source>Stencil</source>
        <comment>numbers</comment>
        <translation>镂空模板</translation>
    </message>
    <message>
        <source>Stencil</source>
        <comment>suits</comment>
        <translation>镂空模板</translation>
    </message>
    <message>
        <source>Step away</source>
        <translation>暂时离开</translation>
    </message>
    <message>
        <source>Step away from the room?</source>
        <translation>要暂时离开房间吗？</translation>
    </message>
    <message>
        <source>Still &amp;out</source>
        <translation>剩余分牌(&amp;O)</translation>
    </message>
    <message>
        <source>Still locked: {parts}.</source>
        <translation>尚未解锁：{parts}。</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <translation>还缺：{cards}。</translation>
    </message>
    <message>
        <source>Stitched</source>
        <comment>suits</comment>
        <translation>布贴</translation>
    </message>
    <message>
        <source>Stop All Hearts</source>
        <translation>阻止收全红</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>停止做主机</translation>
    </message>
    <message>
        <source>Stopping the server…</source>
        <translation>正在停止服务器…</translation>
    </message>
    <message>
        <source>Strapped to a rocket.</source>
        <translation>绑上火箭发射。</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <comment>layer</comment>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Stretches, flops and wobbles.</source>
        <translation>拉长、落下，晃个不停。</translation>
    </message>
    <message>
        <source>Strings of red lanterns over the roofs of the old town.</source>
        <translation>一串串红灯笼，挂在古城的屋顶上。</translation>
    </message>
    <message>
        <source>Striped and swirled like boiled sweets.</source>
        <translation>有条纹、有旋纹，像一颗颗硬糖。</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>条纹</translation>
    </message>
    <message>
        <source>Strong opponents</source>
        <translation>对手较强</translation>
    </message>
    <message>
        <source>Struck like medals, with a raised rim and a ring of beads.</source>
        <translation>像奖章一样压制，有凸边和一圈珠纹。</translation>
    </message>
    <message>
        <source>Struck through a well-inked ribbon.</source>
        <translation>透过墨色饱满的色带敲出来。</translation>
    </message>
    <message>
        <source>Sucked up, with a stretch.</source>
        <translation>拉得长长的，被吸走了。</translation>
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
        <translation>花色数字</translation>
    </message>
    <message>
        <source>Suits and numbers do not apply to “{name}”: its cards are finished pictures.</source>
        <translation>“{name}”的牌是现成的图片，花色和数字对它无效。</translation>
    </message>
    <message>
        <source>Suits and numbers take the inks of the design. The ready-made ones are under Mix.</source>
        <translation>花色和数字会使用牌面的墨色。现成的在“搭配”里。</translation>
    </message>
    <message>
        <source>Summer grass from above, with clover and a few daisies.</source>
        <translation>俯瞰夏日草地，有三叶草和几朵雏菊。</translation>
    </message>
    <message>
        <source>Sun</source>
        <comment>layer</comment>
        <translation>太阳</translation>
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
        <translation>阴刻云纹</translation>
    </message>
    <message>
        <source>Sunk disc</source>
        <comment>layer</comment>
        <translation>阴刻玉璧</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>随机搭配</translation>
    </message>
    <message>
        <source>Suzhou</source>
        <comment>numbers</comment>
        <translation>苏州码子</translation>
    </message>
    <message>
        <source>Swap photos</source>
        <translation>交换照片</translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>effects</comment>
        <translation>扫牌</translation>
    </message>
    <message>
        <source>Switch to another profile first.</source>
        <translation>请先切换到其他玩家档案。</translation>
    </message>
    <message>
        <source>Table won</source>
        <translation>已过关</translation>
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
        <translation>见好就收</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>初次上桌</translation>
    </message>
    <message>
        <source>Take all 13 hearts.</source>
        <translation>收齐 13 张红桃。</translation>
    </message>
    <message>
        <source>Take all 16 scoring cards.</source>
        <translation>收齐 16 张分牌。</translation>
    </message>
    <message>
        <source>Take both the Sheep, ♦J, and the Transformer, ♣10.</source>
        <translation>羊（♦J）和变压器（♣10）都要收到。</translation>
    </message>
    <message>
        <source>Take effects</source>
        <translation>收牌特效</translation>
    </message>
    <message>
        <source>Take just the Sheep and the Transformer.</source>
        <translation>只得到羊和变压器。</translation>
    </message>
    <message>
        <source>Take no scoring card.</source>
        <translation>一张分牌都没得。</translation>
    </message>
    <message>
        <source>Take none of the hearts that are left.</source>
        <translation>剩下的红桃一张都不要收。</translation>
    </message>
    <message>
        <source>Take the Pig and still win.</source>
        <translation>得了猪仍然获胜。</translation>
    </message>
    <message>
        <source>Take the Sheep at once, then give up the lead with ♠10: East has only top spades left, and keeps the Pig.</source>
        <translation>立刻收下羊，再用 ♠10 脱手：东家只剩大黑桃，猪只能自己收。</translation>
    </message>
    <message>
        <source>Take the Sheep once</source>
        <translation>得到一次羊</translation>
    </message>
    <message>
        <source>Take the Sheep twice</source>
        <translation>得到两次羊</translation>
    </message>
    <message>
        <source>Take the Sheep, ♦J, and do not take the Pig, ♠Q.</source>
        <translation>收到羊（♦J），而且不收到猪（♠Q）。</translation>
    </message>
    <message>
        <source>Take the Sheep, ♦J.</source>
        <translation>收到羊（♦J）。</translation>
    </message>
    <message>
        <source>Take the Sheep.</source>
        <translation>得到羊。</translation>
    </message>
    <message>
        <source>Take the Transformer and nothing else.</source>
        <translation>只得到变压器。</translation>
    </message>
    <message>
        <source>Take the Transformer when your score is good, and dodge it when your score is bad.</source>
        <translation>得分为正就收变压器，为负就躲开。</translation>
    </message>
    <message>
        <source>Take the Transformer, ♣10, and no other scoring card: alone it is +50.</source>
        <translation>收到变压器（♣10），不收其他分牌：单收是 +50。</translation>
    </message>
    <message>
        <source>Take the one heart that a rival needed for All Hearts.</source>
        <translation>收下对手收全红所差的那一张红桃。</translation>
    </message>
    <message>
        <source>Take your place on the board</source>
        <translation>在排行榜上占一席之地</translation>
    </message>
    <message>
        <source>Takes his tricks early</source>
        <translation>开局先抢墩</translation>
    </message>
    <message>
        <source>Takes the trick</source>
        <translation>收下这墩</translation>
    </message>
    <message>
        <source>Tall and narrow, with straight sides, as on a poster.</source>
        <translation>又高又窄，两侧笔直，像海报上的字。</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>layer</comment>
        <translation>同心圆</translation>
    </message>
    <message>
        <source>Tea house</source>
        <comment>backgrounds</comment>
        <translation>茶馆</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>教我玩</translation>
    </message>
    <message>
        <source>Teal cloth</source>
        <comment>layer</comment>
        <translation>青绿花布</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>感谢参与！</translation>
    </message>
    <message>
        <source>Thanks for that!</source>
        <translation>谢谢啦！</translation>
    </message>
    <message>
        <source>That brought in no hearts. While the lead is yours, lead one that nobody can beat.</source>
        <translation>这样收不到红桃。趁现在该你先出，出一张没人压得住的红桃。</translation>
    </message>
    <message>
        <source>That card cannot be exposed.</source>
        <translation>这张牌不能亮。</translation>
    </message>
    <message>
        <source>That card cost your partner nothing.</source>
        <translation>这张牌不会让对家扣分。</translation>
    </message>
    <message>
        <source>That card has already been played.</source>
        <translation>那张牌已经出过了。</translation>
    </message>
    <message>
        <source>That daily deal cannot be played</source>
        <translation>无法进行那天的每日一局</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>操作未成功</translation>
    </message>
    <message>
        <source>That did not work. Try again.</source>
        <translation>没有成功，请重试。</translation>
    </message>
    <message>
        <source>That goes too far: {cause}</source>
        <translation>超出限制了：{cause}</translation>
    </message>
    <message>
        <source>That is a room’s code. Pick its host too, or paste the whole invitation.</source>
        <translation>这是房间码。请再选择它的主机，或粘贴完整的邀请。</translation>
    </message>
    <message>
        <source>That is a very odd sheep.</source>
        <translation>这只羊长得真奇怪。</translation>
    </message>
    <message>
        <source>That is allowed too, and it lost the trick. Would even an ace lose? Try ♠A.</source>
        <translation>这样出也行，只是没收到这墩。连 A 也会输吗？试试 ♠A。</translation>
    </message>
    <message>
        <source>That is allowed, but look at your diamonds: nobody can beat your Sheep. Double it!</source>
        <translation>不亮也行，不过看看你的方块：没人压得住你的羊。让它加倍吧！</translation>
    </message>
    <message>
        <source>That is not an invitation. One starts with GONGZHU-, or is the link to a room.</source>
        <translation>这不是邀请。邀请以 GONGZHU- 开头，或是房间的链接。</translation>
    </message>
    <message>
        <source>That makes twelve. Your score looks dreadful, but only one heart is left.</source>
        <translation>十二张了。得分看着吓人，但只差最后一张红桃。</translation>
    </message>
    <message>
        <source>That must wait until the match is over.</source>
        <translation>要等这一场结束才行。</translation>
    </message>
    <message>
        <source>That name cannot be used. Try another.</source>
        <translation>这个名字不能用，请换一个。</translation>
    </message>
    <message>
        <source>That person is not in the room.</source>
        <translation>此人不在房间里。</translation>
    </message>
    <message>
        <source>That trick was worth nothing, and you still have your ace.</source>
        <translation>那墩没有分，而你的 A 还在。</translation>
    </message>
    <message>
        <source>The &amp;tour…</source>
        <translation>巡回赛(&amp;T)…</translation>
    </message>
    <message>
        <source>The Academy</source>
        <translation>书院</translation>
    </message>
    <message>
        <source>The Bamboo Grove</source>
        <translation>竹林</translation>
    </message>
    <message>
        <source>The Coaching Inn</source>
        <translation>驿站</translation>
    </message>
    <message>
        <source>The Decoy</source>
        <translation>调虎离山</translation>
    </message>
    <message>
        <source>The French suits, full and finely pointed.</source>
        <translation>法式花色，饱满而尖角利落。</translation>
    </message>
    <message>
        <source>The Lantern Festival</source>
        <translation>元宵灯会</translation>
    </message>
    <message>
        <source>The Last Word</source>
        <translation>金蝉脱壳</translation>
    </message>
    <message>
        <source>The Long Way Home</source>
        <translation>绕路回家</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>青草地</translation>
    </message>
    <message>
        <source>The Milky Way and a thin moon, over a line of firs.</source>
        <translation>银河与一弯新月，悬在一排冷杉上空。</translation>
    </message>
    <message>
        <source>The Misty Peak</source>
        <translation>云雾峰</translation>
    </message>
    <message>
        <source>The Monkey King, with his golden circlet and staff.</source>
        <translation>头戴金箍、手持金箍棒的美猴王。</translation>
    </message>
    <message>
        <source>The Night Market</source>
        <translation>夜市</translation>
    </message>
    <message>
        <source>The Old Barn</source>
        <translation>老谷仓</translation>
    </message>
    <message>
        <source>The Opera House</source>
        <translation>戏园</translation>
    </message>
    <message>
        <source>The Pig</source>
        <translation>当猪</translation>
    </message>
    <message>
        <source>The Pig</source>
        <comment>the card</comment>
        <translation>猪</translation>
    </message>
    <message>
        <source>The Pig is captured.</source>
        <translation>猪被收走了。</translation>
    </message>
    <message>
        <source>The Pig is ♠Q. Do not win the trick that it falls in.</source>
        <translation>猪是 ♠Q。别收下有猪的那一墩。</translation>
    </message>
    <message>
        <source>The Pig keeps North off lead and draws West's only spade, so West must throw a heart on the first trick that East loses.</source>
        <translation>出猪让北家无法上手，又引出西家唯一的黑桃；东家一输墩，西家就只能垫红桃。</translation>
    </message>
    <message>
        <source>The Pig was the highest spade, so you took it yourself: −100.</source>
        <translation>猪是这墩最大的黑桃，所以你自己收回来了：−100。</translation>
    </message>
    <message>
        <source>The Pig went to the other side: −100 for them.</source>
        <translation>猪到了对手那边：他们 −100。</translation>
    </message>
    <message>
        <source>The Pig: {points}</source>
        <translation>猪：{points}</translation>
    </message>
    <message>
        <source>The Queen's Question</source>
        <translation>左右为难</translation>
    </message>
    <message>
        <source>The Right Club</source>
        <translation>四选一</translation>
    </message>
    <message>
        <source>The Rooftop</source>
        <translation>屋顶</translation>
    </message>
    <message>
        <source>The Sheep</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>The Sheep is already the top diamond and needs no guard; you need the low clubs, to get off lead before North throws the Pig.</source>
        <translation>羊已是最大的方块，不必保护；要留的是小梅花，好在北家垫猪之前脱手。</translation>
    </message>
    <message>
        <source>The Sheep is captured.</source>
        <translation>羊被收走了。</translation>
    </message>
    <message>
        <source>The Sheep is yours: +100.</source>
        <translation>羊归你了：+100。</translation>
    </message>
    <message>
        <source>The Sheep is ♦J. Win the trick that it falls in.</source>
        <translation>羊是 ♦J。收下有羊的那一墩。</translation>
    </message>
    <message>
        <source>The Sheep scores nothing while it is in your hand. Lead it: nobody can beat it.</source>
        <translation>羊留在手里不算分。出羊吧，没人压得住。</translation>
    </message>
    <message>
        <source>The Sheep was the highest diamond, so the player on your right kept it: +100 to them.</source>
        <translation>羊是最大的方块，右边的玩家把它牵走了，加 100 分。</translation>
    </message>
    <message>
        <source>The Sheep would win East's last lead, ♦9, and a heart with it, so it is the card to throw.</source>
        <translation>羊会收下东家最后出的 ♦9，还带进一张红桃，所以该垫的是羊。</translation>
    </message>
    <message>
        <source>The Sheep: {points}</source>
        <translation>羊：{points}</translation>
    </message>
    <message>
        <source>The Sky Palace</source>
        <translation>天宫</translation>
    </message>
    <message>
        <source>The Spare Key</source>
        <translation>备用钥匙</translation>
    </message>
    <message>
        <source>The Squeeze</source>
        <translation>挤牌</translation>
    </message>
    <message>
        <source>The Tea Cellar</source>
        <translation>茶窖</translation>
    </message>
    <message>
        <source>The Transformer</source>
        <translation>变压器</translation>
    </message>
    <message>
        <source>The Transformer doubled your +100 to +200.</source>
        <translation>变压器把你的 +100 翻成了 +200。</translation>
    </message>
    <message>
        <source>The Transformer doubled your −100 to −200.</source>
        <translation>变压器把你的 −100 翻成了 −200。</translation>
    </message>
    <message>
        <source>The Transformer doubles your score, good or bad. As your only scoring card it is {points}.</source>
        <translation>变压器会让你的得分翻倍，正分负分都一样。如果只得到这一张分牌，就算 {points}。</translation>
    </message>
    <message>
        <source>The Transformer is captured.</source>
        <translation>变压器被收走了。</translation>
    </message>
    <message>
        <source>The Transformer is worth +{number} if you take no other scoring card.</source>
        <translation>只要不收别的分牌，变压器就值 +{number}。</translation>
    </message>
    <message>
        <source>The Transformer would multiply your +{number}.</source>
        <translation>变压器会让你的 +{number} 翻倍。</translation>
    </message>
    <message>
        <source>The Transformer would multiply your −{number}.</source>
        <translation>变压器会让你的 −{number} 翻倍。</translation>
    </message>
    <message>
        <source>The Transformer: ×2</source>
        <translation>变压器：×2</translation>
    </message>
    <message>
        <source>The Waiting Queen</source>
        <translation>守株待羊</translation>
    </message>
    <message>
        <source>The arrow keys move the picture, and + and − zoom it.</source>
        <translation>方向键移动图片，+ 和 − 缩放。</translation>
    </message>
    <message>
        <source>The average margin over a player's last {most} deals, from {fewest} deals on.</source>
        <translation>玩家最近 {most} 局的平均分差，满 {fewest} 局才上榜。</translation>
    </message>
    <message>
        <source>The back</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>The background will look soft on a large screen: it has {has} pixels across.</source>
        <translation>背景在大屏幕上会发虚：宽度只有 {has} 像素。</translation>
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
        <translation>牌从手中向上探出来。</translation>
    </message>
    <message>
        <source>The card strikes up a tune.</source>
        <translation>牌奏起一段小曲。</translation>
    </message>
    <message>
        <source>The cards ride a merry-go-round, and hop off one by one.</source>
        <translation>牌坐上旋转木马，再一张张跳下来。</translation>
    </message>
    <message>
        <source>The cards turn in rings, like a kaleidoscope.</source>
        <translation>牌一圈圈地转，像万花筒。</translation>
    </message>
    <message>
        <source>The coach looks through your finished deals, and offers the costly moments to try again.</source>
        <translation>教练会查看你打完的牌局，挑出损失大的局面让你重打。</translation>
    </message>
    <message>
        <source>The computer that answered is not the host who invited you.</source>
        <translation>响应的电脑不是邀请你的那台主机。</translation>
    </message>
    <message>
        <source>The damaged file is kept in {folder}</source>
        <translation>损坏的文件保留在 {folder}</translation>
    </message>
    <message>
        <source>The dashes show the cut, and are not printed.</source>
        <translation>虚线是裁切的位置，不会印出来。</translation>
    </message>
    <message>
        <source>The deal is drawn</source>
        <translation>本局打平</translation>
    </message>
    <message>
        <source>The deal is over</source>
        <translation>本局结束</translation>
    </message>
    <message>
        <source>The deal is over. {scores}. Won by {winners}.</source>
        <translation>本局结束。{scores}。{winners}获胜。</translation>
    </message>
    <message>
        <source>The deal stands at ply {ply}.</source>
        <translation>这局目前已出了 {ply} 张牌。</translation>
    </message>
    <message>
        <source>The display {name} does not answer. “gongzhu demo” needs no display.</source>
        <translation>显示器 {name} 没有响应。“gongzhu demo”不需要显示器。</translation>
    </message>
    <message>
        <source>The effect</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>The file holds the history and settings, and your skins with their original, uncropped pictures.</source>
        <translation>文件包含记录、设置，以及你的皮肤和其中未经裁剪的原始图片。</translation>
    </message>
    <message>
        <source>The file will be {size}.</source>
        <translation>文件大小将是 {size}。</translation>
    </message>
    <message>
        <source>The first card of a trick is called the lead. This one is a club.</source>
        <translation>一墩的第一张牌叫首张。这次是一张梅花。</translation>
    </message>
    <message>
        <source>The first lead of spades</source>
        <translation>第一次出黑桃</translation>
    </message>
    <message>
        <source>The floor gives way.</source>
        <translation>脚下的地板突然打开。</translation>
    </message>
    <message>
        <source>The game has moved on.</source>
        <translation>牌局已经往下进行了。</translation>
    </message>
    <message>
        <source>The game's own</source>
        <translation>游戏内置</translation>
    </message>
    <message>
        <source>The hearts</source>
        <translation>红桃</translation>
    </message>
    <message>
        <source>The hearts on this trick cost {number} points.</source>
        <translation>这一墩的红桃要扣 {number} 分。</translation>
    </message>
    <message>
        <source>The highest card of the suit led takes all four and leads next. Aces are high; there are no trumps.</source>
        <translation>同花色里最大的牌收下这四张，下一墩由他先出。A 最大，没有主牌。</translation>
    </message>
    <message>
        <source>The highest club took the trick: the ace. Whoever takes a trick leads the next.</source>
        <translation>最大的梅花，也就是 A，收下了这墩。收下的人下一墩先出。</translation>
    </message>
    <message>
        <source>The highest score of a deal wins it.</source>
        <translation>一局里得分最高就算赢。</translation>
    </message>
    <message>
        <source>The highest score wins the deal, and hearts in the tricks that you take lower yours.</source>
        <translation>得分最高的人赢下这局，而你收下的红桃要扣分。</translation>
    </message>
    <message>
        <source>The highest total wins, and equal totals share the place.</source>
        <translation>总分最高的人获胜，同分则名次并列。</translation>
    </message>
    <message>
        <source>The host has a newer Gong Zhu, {version}. Update yours to join.</source>
        <translation>主机的拱猪版本较新（{version}）。请先更新再加入。</translation>
    </message>
    <message>
        <source>The host has an older Gong Zhu, which has no rooms. Ask them to update it.</source>
        <translation>主机的拱猪版本较旧，没有房间功能。请对方更新。</translation>
    </message>
    <message>
        <source>The host has an older Gong Zhu, {version}. Ask them to update it.</source>
        <translation>主机的拱猪版本较旧（{version}）。请对方更新。</translation>
    </message>
    <message>
        <source>The index leaves the top left third of the card, so a fanned hand would hide it.</source>
        <translation>角标超出了牌面左上方的三分之一，手牌展开时会被挡住。</translation>
    </message>
    <message>
        <source>The index of {card} has a contrast of only {ratio:.1f} with what lies under it.</source>
        <translation>{card} 的角标与它下面的内容对比度只有 {ratio:.1f}。</translation>
    </message>
    <message>
        <source>The language will not be remembered</source>
        <translation>无法保存语言设置</translation>
    </message>
    <message>
        <source>The last tricks of a deal, with all hands shown. Find the way that cannot be stopped.</source>
        <translation>一局的最后几墩，四家的牌都摊开。找出谁也挡不住的打法。</translation>
    </message>
    <message>
        <source>The leader plays any card. The others must follow suit if they can; if not, they may play anything.</source>
        <translation>先出的人可以出任意一张牌。其他人有同花色就必须跟，没有则可以随意垫牌。</translation>
    </message>
    <message>
        <source>The leaderboard is on this computer, and hosting has stopped. Open it to host again.</source>
        <translation>排行榜在本机上，但主机已经停止。打开排行榜即可重新做主机。</translation>
    </message>
    <message>
        <source>The leaderboard's server</source>
        <translation>排行榜的服务器</translation>
    </message>
    <message>
        <source>The lights search the room, and find the winner.</source>
        <translation>灯光扫过全场，停在赢家身上。</translation>
    </message>
    <message>
        <source>The long game</source>
        <translation>笑到最后</translation>
    </message>
    <message>
        <source>The market numerals 〢 to 〩, in a trader's blunt, square hand.</source>
        <translation>集市上用的数码〢到〩，是商家朴拙方正的笔迹。</translation>
    </message>
    <message>
        <source>The match is drawn</source>
        <translation>比赛打平</translation>
    </message>
    <message>
        <source>The moon rabbit, with plum blossom behind one ear.</source>
        <translation>月宫玉兔，耳后别着一枝梅花。</translation>
    </message>
    <message>
        <source>The names do not settle the order, so this is a guess.</source>
        <translation>从文件名看不出顺序，所以这是猜的。</translation>
    </message>
    <message>
        <source>The new rules apply from the next game. Starting it now abandons this one.</source>
        <translation>新规则从下一场起生效。现在就开始，等于放弃这一场。</translation>
    </message>
    <message>
        <source>The next deal starts within a minute</source>
        <translation>下一局将在一分钟内开始</translation>
    </message>
    <message>
        <source>The numbers run</source>
        <translation>编号顺序</translation>
    </message>
    <message>
        <source>The one that you edited stays at the top of the list until you close this skin.</source>
        <translation>你编辑过的那一个会保留在列表顶部，直到关闭这个皮肤为止。</translation>
    </message>
    <message>
        <source>The others can duck {card} only with {others}.</source>
        <translation>别家只有 {others} 比 {card} 小。</translation>
    </message>
    <message>
        <source>The others lead low spades to drive it out. That is 拱豬, “nudging the pig”.</source>
        <translation>别人会出小黑桃把猪逼出来，这就叫“拱猪”。</translation>
    </message>
    <message>
        <source>The pack bursts into an eight-pointed star.</source>
        <translation>整副牌迸开成八角星。</translation>
    </message>
    <message>
        <source>The pack fades, and each card beams into place.</source>
        <translation>整副牌淡去，再一张张随光束现身。</translation>
    </message>
    <message>
        <source>The pack is lifted high, and pours down like a waterfall.</source>
        <translation>整副牌高高举起，瀑布般倾泻而下。</translation>
    </message>
    <message>
        <source>The pack opens like a fan, and cards fly from its edge.</source>
        <translation>整副牌像扇子般展开，从扇沿一张张飞出。</translation>
    </message>
    <message>
        <source>The pack spouts from the floor.</source>
        <translation>整副牌从地面喷涌而出。</translation>
    </message>
    <message>
        <source>The pack winds out into a turning spiral.</source>
        <translation>整副牌绕成一道转动的螺旋。</translation>
    </message>
    <message>
        <source>The pack's name</source>
        <translation>合集名称</translation>
    </message>
    <message>
        <source>The picture on {card} will look soft at high resolution: it has {has} pixels across, not {needs}.</source>
        <translation>{card}上的图片在高分辨率下会发虚：宽度只有 {has} 像素，需要 {needs}。</translation>
    </message>
    <message>
        <source>The pieces' “{track}” must end at {value}, or they jump together.</source>
        <translation>碎片的“{track}”必须以 {value} 结束，否则碎片会突然合拢。</translation>
    </message>
    <message>
        <source>The player opposite has no other scoring card. All alone, the Transformer is worth +50.</source>
        <translation>对面的玩家没有别的分牌。单独一张变压器值 +50。</translation>
    </message>
    <message>
        <source>The player opposite is your partner. Your scores are added, and the higher side wins.</source>
        <translation>对面的玩家是你的对家。两人的得分相加，较高的一队获胜。</translation>
    </message>
    <message>
        <source>The queen of spades herself, in crown and ruff.</source>
        <translation>黑桃王后本人，头戴王冠，围着褶领。</translation>
    </message>
    <message>
        <source>The room code on {name}’s screen</source>
        <translation>{name}屏幕上的房间码</translation>
    </message>
    <message>
        <source>The room has closed.</source>
        <translation>房间已关闭。</translation>
    </message>
    <message>
        <source>The room is on this computer, so the others can play on only while the game stays open.</source>
        <translation>房间开在这台电脑上，游戏要保持打开，其他人才能继续玩。</translation>
    </message>
    <message>
        <source>The room is on this computer. Your friends cannot play on until you open the game and go back.</source>
        <translation>房间开在这台电脑上。在你重新打开游戏、回到房间之前，朋友们都无法继续玩。</translation>
    </message>
    <message>
        <source>The saved game cannot be read: {cause}</source>
        <translation>无法读取存档：{cause}</translation>
    </message>
    <message>
        <source>The scores of all the deals are added. A tie is not enough.</source>
        <translation>各局得分相加，打平不算过关。</translation>
    </message>
    <message>
        <source>The seat on the left</source>
        <translation>左边的座位</translation>
    </message>
    <message>
        <source>The seat on the left…</source>
        <translation>左边的座位…</translation>
    </message>
    <message>
        <source>The seat on the right</source>
        <translation>右边的座位</translation>
    </message>
    <message>
        <source>The seat on the right…</source>
        <translation>右边的座位…</translation>
    </message>
    <message>
        <source>The seat opposite</source>
        <translation>对面的座位</translation>
    </message>
    <message>
        <source>The seat opposite…</source>
        <translation>对面的座位…</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>无法连接服务器。</translation>
    </message>
    <message>
        <source>The server does not have what the game asked for.</source>
        <translation>服务器上没有游戏请求的内容。</translation>
    </message>
    <message>
        <source>The server does not know you any more.</source>
        <translation>服务器已无法识别你的身份。</translation>
    </message>
    <message>
        <source>The server has had too many requests, and asks you to wait.</source>
        <translation>服务器收到的请求过多，请稍候。</translation>
    </message>
    <message>
        <source>The server has moved. Ask for its new address.</source>
        <translation>服务器已迁移，请询问新地址。</translation>
    </message>
    <message>
        <source>The server is having trouble.</source>
        <translation>服务器出现故障。</translation>
    </message>
    <message>
        <source>The server is taking too long to answer.</source>
        <translation>服务器响应超时。</translation>
    </message>
    <message>
        <source>The server on this computer has stopped. {cause}</source>
        <translation>本机上的服务器已停止。{cause}</translation>
    </message>
    <message>
        <source>The server refused what the game sent. One of the two may need an update.</source>
        <translation>服务器拒绝了游戏发送的内容。其中一方可能需要更新。</translation>
    </message>
    <message>
        <source>The server's answer made no sense.</source>
        <translation>无法解析服务器的响应。</translation>
    </message>
    <message>
        <source>The skin “{name}” will leave the wardrobe, with the parts that came with it.</source>
        <translation>皮肤“{name}”及其附带的部件将从衣橱中移除。</translation>
    </message>
    <message>
        <source>The skin's name</source>
        <translation>皮肤名称</translation>
    </message>
    <message>
        <source>The slanted bars of a calculator.</source>
        <translation>计算器上倾斜的笔段。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The studio stopped before {name} was saved, but kept a draft.</source>
        <translation>工作室在“{name}”保存前就退出了，但留下了草稿。</translation>
    </message>
    <message>
        <source>The suit has a copy of these shapes, so you can delete them from the card.</source>
        <translation>花色已保留这些形状的副本，可以把它们从牌上删除。</translation>
    </message>
    <message>
        <source>The sun is up, and so am I!</source>
        <translation>太阳起来了，我也来了！</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>The table splits under the blow.</source>
        <translation>这一下，把桌子都砸裂了。</translation>
    </message>
    <message>
        <source>The token is missing, or this server does not know it.</source>
        <translation>缺少令牌，或此服务器无法识别它。</translation>
    </message>
    <message>
        <source>The tour</source>
        <translation>巡回赛</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>这一墩</translation>
    </message>
    <message>
        <source>The unsaved changes to {name} will be gone for good.</source>
        <translation>“{name}”未保存的更改将永久丢失。</translation>
    </message>
    <message>
        <source>The usual flourish is shown.</source>
        <translation>显示原本的动画。</translation>
    </message>
    <message>
        <source>The wind strips a bough of its blossom.</source>
        <translation>一阵风吹落满枝的花。</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>There are only twelve courts. Photos left over: {count}.</source>
        <translation>人头牌只有十二张，所以有 {count} 张照片没用上。</translation>
    </message>
    <message>
        <source>There is already a favourite named “{name}”.</source>
        <translation>我的最爱里已有“{name}”。</translation>
    </message>
    <message>
        <source>There is already a profile named “{name}”.</source>
        <translation>已有名为“{name}”的玩家档案。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “gongzhu demo” needs no display.</source>
        <translation>没有可用于打开窗口的显示器。“gongzhu demo”不需要显示器。</translation>
    </message>
    <message>
        <source>There is no picture</source>
        <translation>没有图片</translation>
    </message>
    <message>
        <source>There is no player {id}.</source>
        <translation>玩家 {id} 不存在。</translation>
    </message>
    <message>
        <source>There is no profile named “{name}”.</source>
        <translation>没有名为“{name}”的玩家档案。</translation>
    </message>
    <message>
        <source>There is no shape to be seen in it.</source>
        <translation>其中看不出任何形状。</translation>
    </message>
    <message>
        <source>There is no such room. Check the code, or ask for a new invitation.</source>
        <translation>找不到该房间。请检查房间号，或请对方重新邀请。</translation>
    </message>
    <message>
        <source>There is the Sheep! Catch it.</source>
        <translation>羊出来了！抓住它。</translation>
    </message>
    <message>
        <source>These 13 cards are yours. Each player in turn plays one card, and those four make a trick.</source>
        <translation>这 13 张是你的牌。每人轮流出一张，这四张牌就叫一墩。</translation>
    </message>
    <message>
        <source>These cards are finished pictures, so suits and numbers do not show on them.</source>
        <translation>这副牌是现成的图片，所以不会显示花色和数字。</translation>
    </message>
    <message>
        <source>These rules have no exposing.</source>
        <translation>这套规则不亮牌。</translation>
    </message>
    <message>
        <source>These rules have no exposing. Game → Rules has others that do.</source>
        <translation>这套规则不亮牌。“游戏 → 规则”里有可以亮牌的规则。</translation>
    </message>
    <message>
        <source>They change for the collector only</source>
        <translation>只有收全红的人猪羊变色</translation>
    </message>
    <message>
        <source>They never change</source>
        <translation>猪羊不变色</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>粗细</translation>
    </message>
    <message>
        <source>Thinking ahead</source>
        <translation>深谋远虑</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>第三名</translation>
    </message>
    <message>
        <source>This card</source>
        <translation>这张牌</translation>
    </message>
    <message>
        <source>This card or all?</source>
        <translation>这张牌，还是全部？</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>This computer lacks {font}. The text keeps its look until you change its words or style.</source>
        <translation>这台电脑没有 {font}。只要不改动内容或样式，文字就会保持原貌。</translation>
    </message>
    <message>
        <source>This day's deal cannot be read: {cause}</source>
        <translation>无法读取这一天的牌局：{cause}</translation>
    </message>
    <message>
        <source>This deal could not be saved yet. The game will keep trying.</source>
        <translation>本局暂时未能保存，游戏会不断重试。</translation>
    </message>
    <message>
        <source>This deal went on in another window. The cards played there stand.</source>
        <translation>这一局已在另一个窗口继续，以那边出的牌为准。</translation>
    </message>
    <message>
        <source>This deal {points}</source>
        <translation>本局 {points}</translation>
    </message>
    <message>
        <source>This deal’s coins are already yours</source>
        <translation>这一局的金币已经发给你了</translation>
    </message>
    <message>
        <source>This has no tracks yet.</source>
        <translation>此项还没有轨道。</translation>
    </message>
    <message>
        <source>This host admits only those it has invited. Ask for a new invitation.</source>
        <translation>这台主机只接受受邀的人。请对方重新邀请。</translation>
    </message>
    <message>
        <source>This invitation comes from a newer Gong Zhu. Update yours to join.</source>
        <translation>这份邀请来自较新版的拱猪。请先更新再加入。</translation>
    </message>
    <message>
        <source>This is a fault in Gong Zhu. Your game and your drafts are saved. The details are in {file}</source>
        <translation>这是拱猪自身的故障。牌局和草稿都已保存，详细信息见 {file}</translation>
    </message>
    <message>
        <source>This is a pack</source>
        <translation>这是皮肤合集</translation>
    </message>
    <message>
        <source>This is also the name of your profile.</source>
        <translation>这也是你的玩家档案名称。</translation>
    </message>
    <message>
        <source>This is an export</source>
        <translation>这是导出的文件</translation>
    </message>
    <message>
        <source>This is now a separate skin, with all your changes. Give it a name.</source>
        <translation>这已是一个独立的皮肤，你的更改都在其中。给它起个名字吧。</translation>
    </message>
    <message>
        <source>This is on {count} cards. Delete it from {card} alone, or from them all?</source>
        <translation>有 {count} 张牌用到它。只从 {card} 删除，还是全部删除？</translation>
    </message>
    <message>
        <source>This is your own copy. {name} stays as it is.</source>
        <translation>这是你自己的副本，{name} 保持原样。</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>月榜</translation>
    </message>
    <message>
        <source>This room has no free seat.</source>
        <translation>该房间没有空位了。</translation>
    </message>
    <message>
        <source>This row has no tracks.</source>
        <translation>这一行没有轨道。</translation>
    </message>
    <message>
        <source>This server deals every hand, plays the other three seats and keeps the score.</source>
        <translation>每一局都由此服务器发牌、代打另外三家并计分。</translation>
    </message>
    <message>
        <source>This server has Gong Zhu {version}, which cannot play with yours.</source>
        <translation>该服务器的拱猪版本是 {version}，与你的版本不兼容。</translation>
    </message>
    <message>
        <source>This server has no space for another room. Try again later.</source>
        <translation>该服务器的房间已满，请稍后重试。</translation>
    </message>
    <message>
        <source>This table has moved on in another window.</source>
        <translation>这一桌已经在另一个窗口继续打了。</translation>
    </message>
    <message>
        <source>This time someone has had to play ♠K. What will you play?</source>
        <translation>这回有人只好出 ♠K。你出哪张？</translation>
    </message>
    <message>
        <source>This time the cards lay kindly for your play: you got {did}, where the better card gets {would}.</source>
        <translation>这次的牌正好对你的打法有利：你得 {did}，改出更好的牌则得 {would}。</translation>
    </message>
    <message>
        <source>This trick holds {prize}.</source>
        <translation>{prize}在这一墩里。</translation>
    </message>
    <message>
        <source>This trick is full of hearts, and ♥9 is winning it. Follow suit without taking it.</source>
        <translation>这墩全是红桃，眼下 ♥9 最大。跟一张红桃，但别收下来。</translation>
    </message>
    <message>
        <source>This try is given up, and the cards are dealt afresh.</source>
        <translation>这次挑战将作废，并重新发牌。</translation>
    </message>
    <message>
        <source>This version of “{name}” cannot be brought back.</source>
        <translation>“{name}”的这个版本将无法再恢复。</translation>
    </message>
    <message>
        <source>This will not go in the annals.</source>
        <translation>此事不许写进史书。</translation>
    </message>
    <message>
        <source>Three rubbery hops.</source>
        <translation>像皮球一样弹三下。</translation>
    </message>
    <message>
        <source>Three tips, and you are ready</source>
        <translation>记住三招，就能上桌</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Throw the Pig and keep ♠J: whichever black suit they lead, you can win it and take the Transformer with no Pig to spoil it.</source>
        <translation>垫猪留 ♠J：不论对方出黑桃还是梅花，你都能赢下并收到变压器，不会有猪来搅局。</translation>
    </message>
    <message>
        <source>Thrown wide and far, it curves back.</source>
        <translation>远远甩出去，又绕了回来。</translation>
    </message>
    <message>
        <source>Tick other skins to send them together, as one pack.</source>
        <translation>勾选其他皮肤，即可打成一个合集一起发送。</translation>
    </message>
    <message>
        <source>Tiger</source>
        <comment>avatars</comment>
        <translation>虎</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>图块大小</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Tilt</source>
        <comment>effects</comment>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>出牌时间</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Title slips</source>
        <comment>layer</comment>
        <translation>题签</translation>
    </message>
    <message>
        <source>To join, open the game's Leaderboard and give it this page's address.</source>
        <translation>想要加入，请打开游戏里的排行榜，输入本页的网址。</translation>
    </message>
    <message>
        <source>To play, in high resolution: 750 × 1050 cards</source>
        <translation>游戏用，高分辨率：750 × 1050 的牌</translation>
    </message>
    <message>
        <source>To play, in low resolution: 200 × 280 cards, in a small file</source>
        <translation>游戏用，低分辨率：200 × 280 的牌，文件较小</translation>
    </message>
    <message>
        <source>To swap two pictures, drag one onto the other, or click both. Click two suits to swap their rows.</source>
        <translation>要交换两张图，把一张拖到另一张上，或各单击一次。单击两个花色可交换整行。</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <comment>layer</comment>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Together the hearts cost 200, and most of that is in the top four.</source>
        <translation>红桃加起来共扣 200 分，大部分集中在最大的四张。</translation>
    </message>
    <message>
        <source>Too Good to Keep</source>
        <translation>忍痛割爱</translation>
    </message>
    <message>
        <source>Too many guests have joined from this address. Try again later.</source>
        <translation>从该地址加入的访客过多，请稍后重试。</translation>
    </message>
    <message>
        <source>Too many players have joined from this address. Try again later.</source>
        <translation>从此地址加入的玩家过多，请稍后重试。</translation>
    </message>
    <message>
        <source>Too many requests. Try again in a minute.</source>
        <translation>请求过于频繁，请一分钟后重试。</translation>
    </message>
    <message>
        <source>Too many rooms have been opened from this address. Try again later.</source>
        <translation>从该地址创建的房间过多，请稍后重试。</translation>
    </message>
    <message>
        <source>Too many wrong codes have come from this address. Try again later.</source>
        <translation>该地址输错房间号的次数过多，请稍后重试。</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>得到的牌</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>榜首</translation>
    </message>
    <message>
        <source>Top of the table</source>
        <translation>旗开得胜</translation>
    </message>
    <message>
        <source>Tornado</source>
        <comment>effects</comment>
        <translation>龙卷风</translation>
    </message>
    <message>
        <source>Tossed in a high, lazy arc.</source>
        <translation>懒洋洋地抛出一道高高的弧线。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>描摹</translation>
    </message>
    <message>
        <source>Trace a picture…</source>
        <translation>描摹图片…</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>描摹图形</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Tracks</source>
        <comment>layer</comment>
        <translation>走线</translation>
    </message>
    <message>
        <source>Trail {n}</source>
        <translation>拖尾 {n}</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>effects</comment>
        <translation>小火车</translation>
    </message>
    <message>
        <source>Transformer</source>
        <comment>flourishes</comment>
        <translation>变压器</translation>
    </message>
    <message>
        <source>Transformer</source>
        <comment>layer</comment>
        <translation>变压器</translation>
    </message>
    <message>
        <source>Transformer alone</source>
        <translation>单得变压器</translation>
    </message>
    <message>
        <source>Transformer ×{factor}</source>
        <translation>变压器 ×{factor}</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <comment>effects</comment>
        <translation>活板门</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>行进</translation>
    </message>
    <message>
        <source>Treasure</source>
        <comment>layer</comment>
        <translation>宝物</translation>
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
        <translation>贡品，本王收下了。</translation>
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
        <translation>第 {trick} 墩：该出 {better}，不是 {played}</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>步步为营</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Tulips</source>
        <comment>layer</comment>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>翻面</translation>
    </message>
    <message>
        <source>Turn the lower pips upside down</source>
        <translation>下半部分的花点倒置</translation>
    </message>
    <message>
        <source>Turn the picture left</source>
        <translation>图片向左转</translation>
    </message>
    <message>
        <source>Turn the picture right</source>
        <translation>图片向右转</translation>
    </message>
    <message>
        <source>Turns the Pig positive</source>
        <translation>猪变成正分</translation>
    </message>
    <message>
        <source>Turquoise border</source>
        <comment>layer</comment>
        <translation>松石绿边饰</translation>
    </message>
    <message>
        <source>Turquoise wall</source>
        <comment>layer</comment>
        <translation>松石绿墙</translation>
    </message>
    <message>
        <source>Twinkle</source>
        <comment>effects</comment>
        <translation>闪烁</translation>
    </message>
    <message>
        <source>Two Birds</source>
        <translation>一石二鸟</translation>
    </message>
    <message>
        <source>Two heads</source>
        <translation>齐心协力</translation>
    </message>
    <message>
        <source>Type a character</source>
        <translation>输入一个字符</translation>
    </message>
    <message>
        <source>Type a character…</source>
        <translation>输入一个字符…</translation>
    </message>
    <message>
        <source>Type a whole number up to {last}.</source>
        <translation>请输入不超过 {last} 的整数。</translation>
    </message>
    <message>
        <source>Type size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Type something that shows.</source>
        <translation>请输入可见的字符。</translation>
    </message>
    <message>
        <source>Type your name, and press Join.</source>
        <translation>输入你的名字，再点击“加入”。</translation>
    </message>
    <message>
        <source>Typewriter</source>
        <comment>numbers</comment>
        <translation>打字机</translation>
    </message>
    <message>
        <source>Uncle Ox</source>
        <translation>牛大叔</translation>
    </message>
    <message>
        <source>Under Classic rules the Pig and the Sheep now change colours: the Pig is +100, the Sheep −100.</source>
        <translation>按经典规则，这时猪羊变色：猪变成 +100，羊变成 −100。</translation>
    </message>
    <message>
        <source>Under Mainland rules you may expose ♥A, the Pig, the Sheep or the Transformer before play.</source>
        <translation>按大陆规则，出牌前可以亮出 ♥A、猪、羊或变压器。</translation>
    </message>
    <message>
        <source>Under Partners rules the player opposite is on your side, and your two scores are added.</source>
        <translation>按打对家的规则，坐在对面的人和你一队，两人的得分相加。</translation>
    </message>
    <message>
        <source>Under the Ace</source>
        <translation>大树底下</translation>
    </message>
    <message>
        <source>Under the card</source>
        <translation>牌的下方</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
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
        <translation>取消编组</translation>
    </message>
    <message>
        <source>Unlock</source>
        <comment>a layer</comment>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>全部解锁</translation>
    </message>
    <message>
        <source>Unlock for {coins} coins</source>
        <translation>用 {coins} 金币解锁</translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation>解锁…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>势不可挡</translation>
    </message>
    <message>
        <source>Until someone reaches −1000</source>
        <translation>打到有人 −1000 为止</translation>
    </message>
    <message>
        <source>Use a photo…</source>
        <translation>使用照片…</translation>
    </message>
    <message>
        <source>Use a picture of my own…</source>
        <translation>使用自己的图片…</translation>
    </message>
    <message>
        <source>Use a sound file…</source>
        <translation>使用声音文件…</translation>
    </message>
    <message>
        <source>Use as a suit</source>
        <translation>用作花色</translation>
    </message>
    <message>
        <source>Use in game</source>
        <translation>在游戏中使用</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Use it now</source>
        <translation>马上使用</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用这套规则</translation>
    </message>
    <message>
        <source>Use this font</source>
        <translation>使用此字体</translation>
    </message>
    <message>
        <source>Using {name} instead. {cause}</source>
        <translation>已改用“{name}”。{cause}</translation>
    </message>
    <message>
        <source>Vacuum</source>
        <comment>effects</comment>
        <translation>吸尘器</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Variation {n}</source>
        <translation>变体 {n}</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Vegetarian</source>
        <translation>素食主义</translation>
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
        <translation>用蓝染布和印花布缝成的乡亲，衬着艳丽的牡丹花布。</translation>
    </message>
    <message>
        <source>Vines</source>
        <comment>layer</comment>
        <translation>藤蔓</translation>
    </message>
    <message>
        <source>Wait a moment before you say more.</source>
        <translation>请稍等片刻再发言。</translation>
    </message>
    <message>
        <source>Wait and See</source>
        <translation>静观其变</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>等待 {names}</translation>
    </message>
    <message>
        <source>Waiting for {names} to expose</source>
        <translation>等待 {names} 亮牌</translation>
    </message>
    <message>
        <source>Waiting for {name} to start</source>
        <translation>等待 {name} 开始</translation>
    </message>
    <message>
        <source>Waiting for {name} to start the match.</source>
        <translation>等待{name}开始比赛。</translation>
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
        <translation>墙</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>衣橱</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>牛刀小试</translation>
    </message>
    <message>
        <source>Wasting a discard</source>
        <translation>浪费垫牌的机会</translation>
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
        <translation>我方 {ours}  ·  对方 {theirs}</translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>换上</translation>
    </message>
    <message>
        <source>Weighing your plays by what you could know…</source>
        <translation>正在按你当时掌握的信息评估每一手…</translation>
    </message>
    <message>
        <source>Welcome to Gong Zhu</source>
        <translation>欢迎来玩拱猪</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>打得好</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>打得漂亮！</translation>
    </message>
    <message>
        <source>Well played: no card cost you clearly more than another.</source>
        <translation>打得好：没有哪一张明显出错。</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西家</translation>
    </message>
    <message>
        <source>West must win the club, and then East has only the Pig to throw on West's heart.</source>
        <translation>西家非收这墩梅花不可，接着出红桃时，东家只剩猪可垫。</translation>
    </message>
    <message>
        <source>What can I &amp;unlock?</source>
        <translation>可以解锁什么(&amp;U)</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>你叫什么名字？</translation>
    </message>
    <message>
        <source>Wheel of flame</source>
        <comment>layer</comment>
        <translation>火轮</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>When you cannot follow suit, give your worst card away.</source>
        <translation>没有同花色可跟时，把最差的牌甩出去。</translation>
    </message>
    <message>
        <source>When you cannot follow suit, throw the card that is likeliest to win a costly trick later.</source>
        <translation>跟不出时，垫掉以后最可能收到负分的那张牌。</translation>
    </message>
    <message>
        <source>When you restore a version, the one that it replaces is kept here in turn.</source>
        <translation>恢复某个版本时，被替换的版本也会保留在这里。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <comment>effects</comment>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Whisked up by a whirlwind.</source>
        <translation>被一阵旋风卷走。</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>很低</translation>
    </message>
    <message>
        <source>White edge</source>
        <comment>layer</comment>
        <translation>白边</translation>
    </message>
    <message>
        <source>White tiles</source>
        <comment>layer</comment>
        <translation>白瓷砖</translation>
    </message>
    <message>
        <source>Who has the Pig?</source>
        <translation>猪在谁手里？</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>谁来玩</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>这是谁？</translation>
    </message>
    <message>
        <source>Whoa! Wrong stable!</source>
        <translation>吁！跑错棚了！</translation>
    </message>
    <message>
        <source>Whoever holds ♠2 leads first. In later deals, whoever last took the Pig.</source>
        <translation>拿到 ♠2 的人先出。此后每局，由上一局得猪的人先出。</translation>
    </message>
    <message>
        <source>Whoever holds ♠7 leads the first trick, with any card.</source>
        <translation>拿到 ♠7 的人先出第一墩，出哪张都行。</translation>
    </message>
    <message>
        <source>Whole card</source>
        <translation>整张牌</translation>
    </message>
    <message>
        <source>Whole skins</source>
        <translation>整套皮肤</translation>
    </message>
    <message>
        <source>Wide, heavy and open, to be read across a room.</source>
        <translation>又宽又粗又舒展，隔着房间也看得清。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Win a deal against Expert players.</source>
        <translation>对阵专家级对手，赢一局。</translation>
    </message>
    <message>
        <source>Win a deal against Hard players or better.</source>
        <translation>对阵困难或更高难度的对手，赢一局。</translation>
    </message>
    <message>
        <source>Win a deal with a partner.</source>
        <translation>和对家一起赢一局。</translation>
    </message>
    <message>
        <source>Win a deal.</source>
        <translation>赢一局。</translation>
    </message>
    <message>
        <source>Win a match of several deals.</source>
        <translation>赢得一场多局比赛。</translation>
    </message>
    <message>
        <source>Win cheaply and run the clubs: West must throw either the Sheep or ♥Q, and without ♥Q your ♥10 wins the last trick.</source>
        <translation>用最小的牌收下，再连出梅花：西家不垫羊就得垫 ♥Q，你的 ♥10 便赢下最后一墩。</translation>
    </message>
    <message>
        <source>Win effects</source>
        <translation>胜利特效</translation>
    </message>
    <message>
        <source>Win five deals in a row.</source>
        <translation>连赢五局。</translation>
    </message>
    <message>
        <source>Win now, before North can lead a spade, then put West in with a club: East's Pig falls on the last trick.</source>
        <translation>趁北家还没出黑桃先收下，再用梅花让西家上手：东家的猪就落在最后一墩。</translation>
    </message>
    <message>
        <source>Win table {number} to open this one.</source>
        <translation>赢下第 {number} 桌，就能开放这一桌。</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>赢得整场</translation>
    </message>
    <message>
        <source>Win three deals</source>
        <translation>赢三局</translation>
    </message>
    <message>
        <source>Win three deals in a row.</source>
        <translation>连赢三局。</translation>
    </message>
    <message>
        <source>Win two deals</source>
        <translation>赢两局</translation>
    </message>
    <message>
        <source>Win with Sleepy Bao</source>
        <translation>和瞌睡宝联手获胜</translation>
    </message>
    <message>
        <source>Win with ♣Q and drop North's bare Transformer with ♣A; ♣9 and ♣2 are then low enough to keep you out of trouble.</source>
        <translation>用 ♣Q 收，再用 ♣A 打落北家单张的变压器；剩下的 ♣9 和 ♣2 够小，不会惹麻烦。</translation>
    </message>
    <message>
        <source>Win with ♦A and play off your diamonds, so that none can put you back on lead; then leave by the clubs, the high one first.</source>
        <translation>用 ♦A 收并出光方块，对方就不能用方块让你上手；再从梅花脱手，先出大的。</translation>
    </message>
    <message>
        <source>Win with ♦A now, so that West cannot put you in with it later, and keep ♠8 to get off lead once your diamonds are gone.</source>
        <translation>现在就用 ♦A 收，西家之后便不能用它让你上手；方块出完再用 ♠8 脱手。</translation>
    </message>
    <message>
        <source>Window flower</source>
        <comment>layer</comment>
        <translation>窗花</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>With friends  ·  {rules}</source>
        <translation>好友局  ·  {rules}</translation>
    </message>
    <message>
        <source>With help: half the coins</source>
        <translation>用了辅助：金币减半</translation>
    </message>
    <message>
        <source>With {card} you are sure to take {prize}.</source>
        <translation>出 {card}，你一定会得{prize}。</translation>
    </message>
    <message>
        <source>With {card} you take {prize}, unless someone plays higher.</source>
        <translation>只要没人出更大的，{card} 就能得{prize}。</translation>
    </message>
    <message>
        <source>With {card} you would take {prize} yourself, unless someone plays higher.</source>
        <translation>出 {card} 的话，除非有人出更大的，{prize}会由你自己收下。</translation>
    </message>
    <message>
        <source>With {number} {suit} still out, everyone is likely to follow suit.</source>
        <translation>外面还有 {number} 张{suit}，大家多半都跟得出。</translation>
    </message>
    <message>
        <source>With ♠10 gone you can never win another trick, because nobody else has a heart to lead.</source>
        <translation>垫掉 ♠10 后你再也赢不到墩，因为别家都没有红桃可出。</translation>
    </message>
    <message>
        <source>Wobble</source>
        <comment>effects</comment>
        <translation>摇晃</translation>
    </message>
    <message>
        <source>Woodblock</source>
        <comment>designs</comment>
        <translation>浮世绘</translation>
    </message>
    <message>
        <source>Woodblock</source>
        <comment>skins</comment>
        <translation>浮世绘</translation>
    </message>
    <message>
        <source>Working out the size…</source>
        <translation>正在计算大小…</translation>
    </message>
    <message>
        <source>World</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>建议检查一下</translation>
    </message>
    <message>
        <source>Worth a look ({count})</source>
        <translation>建议检查一下（{count}）</translation>
    </message>
    <message>
        <source>Wreath</source>
        <comment>layer</comment>
        <translation>花环</translation>
    </message>
    <message>
        <source>Wukong</source>
        <translation>悟空</translation>
    </message>
    <message>
        <source>Yes: shown cards count double</source>
        <translation>是：亮出的牌分值加倍</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>You and the player opposite add your scores, over four deals.</source>
        <translation>你和对家的得分合计，共打四局。</translation>
    </message>
    <message>
        <source>You and three computer players</source>
        <translation>你和三位电脑玩家</translation>
    </message>
    <message>
        <source>You are hosting, but this computer is on no network, so nobody else can join yet.</source>
        <translation>你正在做主机，但本机没有联网，其他人暂时无法加入。</translation>
    </message>
    <message>
        <source>You are hosting. Send the invitation to the others on your network, and they paste it into this tab.</source>
        <translation>你正在做主机。把邀请发给同一网络上的其他人，请他们粘贴到这个标签页。</translation>
    </message>
    <message>
        <source>You are out of the room</source>
        <translation>你已不在房间里</translation>
    </message>
    <message>
        <source>You are out of {suit}.</source>
        <translation>你没有{suit}了。</translation>
    </message>
    <message>
        <source>You are playing by these rules: {rules}.</source>
        <translation>你现在用的规则：{rules}。</translation>
    </message>
    <message>
        <source>You are the Pig</source>
        <translation>你当猪了</translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation>现在你是房主。</translation>
    </message>
    <message>
        <source>You beat Expert by {points}!</source>
        <translation>你比专家多 {points} 分！</translation>
    </message>
    <message>
        <source>You can also drop photos or a skin anywhere on this window.</source>
        <translation>也可以把照片或皮肤拖到此窗口的任意位置。</translation>
    </message>
    <message>
        <source>You can edit and share it, but the game wears it only once it is unlocked.</source>
        <translation>可以编辑和分享，但要解锁后才能在游戏中使用。</translation>
    </message>
    <message>
        <source>You can play, but nothing will be saved. {cause}</source>
        <translation>你可以继续玩，但不会保存任何内容。{cause}</translation>
    </message>
    <message>
        <source>You can wait, or give the seat to a computer player for the rest of the match.</source>
        <translation>你可以继续等，或把座位交给电脑玩家打完这一场。</translation>
    </message>
    <message>
        <source>You cannot expose those cards.</source>
        <translation>你不能亮这些牌。</translation>
    </message>
    <message>
        <source>You cannot take this trick, so it is a safe place for {prize}.</source>
        <translation>这一墩你不会收到，正好把{prize}送出去。</translation>
    </message>
    <message>
        <source>You did as well as Expert.</source>
        <translation>你打得和专家一样好。</translation>
    </message>
    <message>
        <source>You dropped this.</source>
        <translation>你的东西掉了。</translation>
    </message>
    <message>
        <source>You expose {card}.</source>
        <translation>你亮出{card}。</translation>
    </message>
    <message>
        <source>You had only one other spade, so two leads forced the Pig out. Exposed, it cost 200.</source>
        <translation>你只有另一张黑桃，拱两轮猪就出来了。因为亮过，扣了 200 分。</translation>
    </message>
    <message>
        <source>You have a seat</source>
        <translation>你有一个座位</translation>
    </message>
    <message>
        <source>You have already taken the Sheep, for +100. Do you want this trick?</source>
        <translation>你已经收了羊，有 +100。这墩你要不要？</translation>
    </message>
    <message>
        <source>You have left the room.</source>
        <translation>你已离开房间。</translation>
    </message>
    <message>
        <source>You have no card to expose.</source>
        <translation>你没有可以亮的牌。</translation>
    </message>
    <message>
        <source>You have no clubs, so here is a chance to give a card away. Choose your costliest.</source>
        <translation>你没有梅花，正好可以垫掉一张牌。挑扣分最多的那张。</translation>
    </message>
    <message>
        <source>You have no seat in this room.</source>
        <translation>你在该房间没有座位。</translation>
    </message>
    <message>
        <source>You have no such deal.</source>
        <translation>你没有这一局。</translation>
    </message>
    <message>
        <source>You have seen these cards, so the deal will earn no coins.</source>
        <translation>你已经看过这些牌，所以这局不给金币。</translation>
    </message>
    <message>
        <source>You have taken all {number} hearts so far.</source>
        <translation>到目前为止的 {number} 张红桃全是你收的。</translation>
    </message>
    <message>
        <source>You have taken eight hearts, for −126. But whoever takes all 13 scores +200 instead.</source>
        <translation>你已经收了八张红桃，−126 分。不过收齐 13 张的人，反而得 +200。</translation>
    </message>
    <message>
        <source>You have taken every heart so far. Take the rest too.</source>
        <translation>出过的红桃都在你这里，把剩下的也收齐。</translation>
    </message>
    <message>
        <source>You have the {coins} coins that it costs.</source>
        <translation>你的金币够了，需要 {coins} 金币。</translation>
    </message>
    <message>
        <source>You have won the tour!</source>
        <translation>你赢得了巡回赛！</translation>
    </message>
    <message>
        <source>You hold every diamond above the Sheep, so nobody can catch it. It is now worth +200.</source>
        <translation>比羊大的方块都在你手里，谁也抓不走。现在它值 +200。</translation>
    </message>
    <message>
        <source>You hold the Pig and the Sheep. Click the one that you would like doubled, then Expose.</source>
        <translation>猪和羊都在你手里。点击你想加倍的那张，再按“亮牌”。</translation>
    </message>
    <message>
        <source>You hold the Pig, ♠Q. Make someone else take it.</source>
        <translation>猪（♠Q）在你手上，让别家收下它。</translation>
    </message>
    <message>
        <source>You hold the Sheep, ♦J. Take it in a trick of your own.</source>
        <translation>羊（♦J）在你手上，把它收进自己的墩里。</translation>
    </message>
    <message>
        <source>You hold two more, and the others hold ♥J, ♥10 and ♥9. Which card will bring those in?</source>
        <translation>你手里还有两张，♥J、♥10、♥9 在别人手里。出哪张能把它们收进来？</translation>
    </message>
    <message>
        <source>You lead first. In later deals, each player in turn.</source>
        <translation>由你先出。此后每局轮流先出。</translation>
    </message>
    <message>
        <source>You let it go, and stay at −100.</source>
        <translation>你躲开了，仍是 −100。</translation>
    </message>
    <message>
        <source>You may still give it away on another suit at any time.</source>
        <translation>打别的花色而你缺门时，随时都可以把它垫掉。</translation>
    </message>
    <message>
        <source>You must play the suit that was led, if you have it. Click any of your clubs.</source>
        <translation>手里有首张的花色，就必须跟。点击任意一张梅花。</translation>
    </message>
    <message>
        <source>You need {coins} more coins.</source>
        <translation>还差 {coins} 金币。</translation>
    </message>
    <message>
        <source>You no longer have a seat in this room.</source>
        <translation>你在这个房间已经没有座位了。</translation>
    </message>
    <message>
        <source>You play last, and the trick holds no penalty.</source>
        <translation>你最后出牌，这一墩没有负分。</translation>
    </message>
    <message>
        <source>You play this instead</source>
        <translation>你改出这张</translation>
    </message>
    <message>
        <source>You play {card}.</source>
        <translation>你出{card}。</translation>
    </message>
    <message>
        <source>You stay at +100. With the Transformer you would have had +200.</source>
        <translation>你还是 +100。要是收下变压器，就有 +200 了。</translation>
    </message>
    <message>
        <source>You stayed under ♥9, so all four hearts count against the player opposite.</source>
        <translation>你出得比 ♥9 小，四张红桃都扣在对面的玩家头上。</translation>
    </message>
    <message>
        <source>You still have a seat with friends.</source>
        <translation>朋友的牌桌上还留着你的座位。</translation>
    </message>
    <message>
        <source>You still have a seat with friends. Another room would take its place.</source>
        <translation>朋友的牌桌上还留着你的座位。进入别的房间就会放弃它。</translation>
    </message>
    <message>
        <source>You still hold the Pig, and no card would have cost them more.</source>
        <translation>猪还在你手里，而它才是让对手扣分最多的牌。</translation>
    </message>
    <message>
        <source>You still hold ♥A. It is −50, and it takes any trick of hearts that you play it to.</source>
        <translation>♥A 还在你手里。它值 −50，而且拿它跟红桃，一定会收下那墩。</translation>
    </message>
    <message>
        <source>You take the trick</source>
        <translation>你收下这墩</translation>
    </message>
    <message>
        <source>You take the trick with {cards} in it, and have {score}.</source>
        <translation>你收下这墩，得到{cards}，目前 {score} 分。</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>你收下这墩。</translation>
    </message>
    <message>
        <source>You take {prize} instead of {name}.</source>
        <translation>得{prize}的是你，不是{name}。</translation>
    </message>
    <message>
        <source>You took {card}.</source>
        <translation>你收到了{card}。</translation>
    </message>
    <message>
        <source>You win the deal!</source>
        <translation>这局你赢了！</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>你赢得了比赛！</translation>
    </message>
    <message>
        <source>Your ace took a trick worth nothing. Now you have no card that can catch the Sheep.</source>
        <translation>你的 A 收了一墩没有分的牌，现在没有牌能抓羊了。</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>你的手牌</translation>
    </message>
    <message>
        <source>Your collection is complete</source>
        <translation>你已集齐全部收藏</translation>
    </message>
    <message>
        <source>Your data was not deleted</source>
        <translation>你的数据未能删除</translation>
    </message>
    <message>
        <source>Your deal is waiting where you left it, and still counts for this day.</source>
        <translation>你的牌局还停在离开的地方，打完仍算在这一天。</translation>
    </message>
    <message>
        <source>Your exposed Sheep is worth +200.</source>
        <translation>你亮出的羊值 +200。</translation>
    </message>
    <message>
        <source>Your friends will have to wait, or play on without you. “Play with friends” brings you back.</source>
        <translation>朋友们只好等你，或者不等你继续玩。选“和朋友玩”就能回来。</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>你的手牌</translation>
    </message>
    <message>
        <source>Your heart was the highest, so you took all four. See what that did to your score.</source>
        <translation>你的红桃最大，四张全收进来了。看看你的得分。</translation>
    </message>
    <message>
        <source>Your homework.</source>
        <translation>这是你的作业。</translation>
    </message>
    <message>
        <source>Your king was the highest spade, so the trick is yours.</source>
        <translation>你的 K 是最大的黑桃，这墩归你。</translation>
    </message>
    <message>
        <source>Your last ranked deal earned {coins} coins.</source>
        <translation>上一局排位赛获得了 {coins} 金币。</translation>
    </message>
    <message>
        <source>Your lead: play any card</source>
        <translation>你先出：哪张都行</translation>
    </message>
    <message>
        <source>Your low spade kept you safe. But you are running out of them.</source>
        <translation>小黑桃保住了你，不过你的小黑桃快用完了。</translation>
    </message>
    <message>
        <source>Your most frequent mistake  ·  costly plays: {count} of {total}</source>
        <translation>你最常犯的失误  ·  {total} 次失误中有 {count} 次</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Your name, your ranked deals and your places will be deleted from {address} for good. Your profile keeps its coins.</source>
        <translation>你的名称、排位赛牌局和排名将从 {address} 永久删除。玩家档案中的金币会保留。</translation>
    </message>
    <message>
        <source>Your own copy of {name}.</source>
        <translation>你自己的“{name}”副本。</translation>
    </message>
    <message>
        <source>Your own mix</source>
        <translation>你自己的搭配</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>你的对家</translation>
    </message>
    <message>
        <source>Your partner had to take that, so it counts against your own side.</source>
        <translation>对家只好收下那张牌，扣的是你们自己队的分。</translation>
    </message>
    <message>
        <source>Your partner is winning again, with ♣A. You have no clubs, so choose what to give.</source>
        <translation>这墩又是对家的 ♣A 最大。你没有梅花，想想该垫哪张。</translation>
    </message>
    <message>
        <source>Your partner is winning this trick with ♦A. Add something good to it.</source>
        <translation>对家的 ♦A 是这墩最大的。给他添一张好牌吧。</translation>
    </message>
    <message>
        <source>Your partner took the Sheep: +100 for your side.</source>
        <translation>对家收下了羊：你们队 +100。</translation>
    </message>
    <message>
        <source>Your partner {names} is winning with {others}.</source>
        <translation>目前对家{names}的 {others} 最大。</translation>
    </message>
    <message>
        <source>Your partner's ace took nothing, and the other side may still catch your Sheep.</source>
        <translation>对家的 A 什么也没收到，你的羊还可能被对手抓走。</translation>
    </message>
    <message>
        <source>Your picture on the table</source>
        <translation>牌桌上的自定义图片</translation>
    </message>
    <message>
        <source>Your place</source>
        <translation>你的排名</translation>
    </message>
    <message>
        <source>Your prize</source>
        <translation>你的奖品</translation>
    </message>
    <message>
        <source>Your profiles need mending</source>
        <translation>玩家档案需要修复</translation>
    </message>
    <message>
        <source>Your room</source>
        <translation>你的房间</translation>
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
        <translation>巡回赛的那一桌还在等你。</translation>
    </message>
    <message>
        <source>Your time ran out. Play a card, or press the button, to take your hand back.</source>
        <translation>你已超时。出一张牌或点击按钮，就能取消托管。</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <comment>said to a slow player</comment>
        <translation>该你啦！</translation>
    </message>
    <message>
        <source>Your turn: follow {suit}</source>
        <translation>轮到你：请跟 {suit}</translation>
    </message>
    <message>
        <source>Your turn: no {suit}, so play any card</source>
        <translation>轮到你：没有 {suit}，可以随意垫牌</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>输入文字</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>在你手里</translation>
    </message>
    <message>
        <source>Yours, {seconds} s</source>
        <translation>自定义，{seconds} 秒</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>锯齿</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <comment>effects</comment>
        <translation>之字形</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>a card appears twice in “hand” and “plays”</source>
        <translation>有一张牌在“hand”和“plays”中出现了两次</translation>
    </message>
    <message>
        <source>a deal has 4 hands, not {count}</source>
        <translation>一局应有 4 手牌，而不是 {count} 手</translation>
    </message>
    <message>
        <source>a prop belongs to no card, so it cannot be on the face or erase it</source>
        <translation>道具不属于任何一张牌，所以不能贴在牌面上，也不能擦除牌面</translation>
    </message>
    <message>
        <source>a record is a JSON object with hands and plays</source>
        <translation>牌谱必须是包含 hands 和 plays 的 JSON 对象</translation>
    </message>
    <message>
        <source>a seat in “{field}” must be 0, 1, 2 or 3</source>
        <translation>“{field}”中的座位必须是 0、1、2 或 3</translation>
    </message>
    <message>
        <source>a skin</source>
        <translation>某个皮肤</translation>
    </message>
    <message>
        <source>a sound may last {count} seconds at most</source>
        <translation>声音最长只能 {count} 秒</translation>
    </message>
    <message>
        <source>a worker process ended early</source>
        <translation>工作进程提前退出了</translation>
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
        <translation>胜过专家</translation>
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
        <translation>牌必须在 {time} 毫秒内停下</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>cutting away what is hidden would leave more than {count} layers</source>
        <translation>裁掉看不见的部分后，图层会超过 {count} 个</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date format of Qt's</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>damaged JSON at column {column}: {cause}</source>
        <translation>JSON 第 {column} 列有误：{cause}</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date format of Qt's</comment>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>deal, and {count} abandoned</source>
        <translation>局数（另放弃 {count} 局）</translation>
    </message>
    <message>
        <source>deals, and {count} abandoned</source>
        <translation>局数（另放弃 {count} 局）</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>everything must be gone within {time} ms</source>
        <translation>所有效果都必须在 {time} 毫秒内消失</translation>
    </message>
    <message>
        <source>exposed</source>
        <translation>已亮牌</translation>
    </message>
    <message>
        <source>format {version} is from a newer Gong Zhu; update the game</source>
        <translation>格式 {version} 来自更新版本的拱猪，请升级游戏</translation>
    </message>
    <message>
        <source>glyphs must have exactly the keys {keys}</source>
        <translation>glyphs 的键必须正好是 {keys}</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>红桃</translation>
    </message>
    <message>
        <source>is not written in the expected form</source>
        <translation>格式不对</translation>
    </message>
    <message>
        <source>it answered {answer}: {cause}</source>
        <translation>应答为 {answer}：{cause}</translation>
    </message>
    <message>
        <source>it belongs to a newer server or to another program</source>
        <translation>属于更新版本的服务器或其他程序</translation>
    </message>
    <message>
        <source>it can have {count} particles and pieces at most</source>
        <translation>粒子和碎片合计最多 {count} 个</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>it ended without answering, with exit status {status}</source>
        <translation>未作应答就退出了，退出码为 {status}</translation>
    </message>
    <message>
        <source>it expands to more than a million shapes</source>
        <translation>展开后超过一百万个图形</translation>
    </message>
    <message>
        <source>it exposed {card}, which it may not</source>
        <translation>亮出了不能亮的 {card}</translation>
    </message>
    <message>
        <source>it has more than {count} megapixels</source>
        <translation>超过 {count} 百万像素</translation>
    </message>
    <message>
        <source>it holds more than 100,000 files</source>
        <translation>里面的文件超过 100,000 个</translation>
    </message>
    <message>
        <source>it holds more than 2,000 files</source>
        <translation>包含的文件超过 2,000 个</translation>
    </message>
    <message>
        <source>it holds no profiles</source>
        <translation>其中没有玩家档案</translation>
    </message>
    <message>
        <source>it holds two skins with the same id</source>
        <translation>其中有两个皮肤的 id 相同</translation>
    </message>
    <message>
        <source>it is a PySolFC set of type {type}; only type 1 has the 52 French cards</source>
        <translation>这是类型 {type} 的 PySolFC 牌组；只有类型 1 才是 52 张的扑克牌</translation>
    </message>
    <message>
        <source>it is a folder, not a bundle or a pack</source>
        <translation>它是文件夹，不是皮肤文件或皮肤合集</translation>
    </message>
    <message>
        <source>it is an SVG of more than 32 MB</source>
        <translation>此 SVG 超过 32 MB</translation>
    </message>
    <message>
        <source>it is damaged, and was left alone</source>
        <translation>文件已损坏，未作改动</translation>
    </message>
    <message>
        <source>it is damaged; install the game again</source>
        <translation>文件已损坏，请重新安装游戏</translation>
    </message>
    <message>
        <source>it is damaged; restore it, or delete it and send out new invitations</source>
        <translation>文件已损坏；请恢复它，或删除后重新发出邀请</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>it is encrypted, or packed in a way other than Deflate</source>
        <translation>已加密，或不是用 Deflate 压缩的</translation>
    </message>
    <message>
        <source>it is from a newer Gong Zhu, and was left alone; update the game</source>
        <translation>来自更新版本的拱猪，因此未作改动；请升级游戏</translation>
    </message>
    <message>
        <source>it is incomplete: its parts must be {slots}</source>
        <translation>内容不完整：必须有 {slots} 这些部件</translation>
    </message>
    <message>
        <source>it is incomplete: {member} is missing</source>
        <translation>内容不完整：缺少 {member}</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>文件超过 {size} MB</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, HEIC, WebP, GIF, BMP, TIFF, AVIF or SVG picture</source>
        <translation>不是 PNG、JPEG、HEIC、WebP、GIF、BMP、TIFF、AVIF 或 SVG 图片</translation>
    </message>
    <message>
        <source>it is not a WAV, MP3, FLAC or Ogg Vorbis sound</source>
        <translation>它不是 WAV、MP3、FLAC 或 Ogg Vorbis 声音文件</translation>
    </message>
    <message>
        <source>it is not a checkpoint of these networks</source>
        <translation>它不是这些网络的训练检查点</translation>
    </message>
    <message>
        <source>it is not a level or a character, and does not run as a command: {cause}</source>
        <translation>它不是难度或角色，也无法作为命令运行：{cause}</translation>
    </message>
    <message>
        <source>it is not a readable picture</source>
        <translation>不是可读取的图片</translation>
    </message>
    <message>
        <source>it is not a readable {format} picture</source>
        <translation>不是可读取的 {format} 图片</translation>
    </message>
    <message>
        <source>it is not a sheet of 13 × 5 cards</source>
        <translation>不是 13 × 5 张的整版牌图</translation>
    </message>
    <message>
        <source>it is not a skin, an SVG sheet of cards, or a folder or zip of cards</source>
        <translation>不是皮肤、SVG 整版牌图，也不是存放牌图的文件夹或 zip 文件</translation>
    </message>
    <message>
        <source>it is not a skin: {member} is missing</source>
        <translation>不是皮肤文件：缺少 {member}</translation>
    </message>
    <message>
        <source>it is not a zip, or is damaged or cut short ({cause})</source>
        <translation>不是 zip 文件，或已损坏、不完整（{cause}）</translation>
    </message>
    <message>
        <source>it is not an exported profile, or it is damaged</source>
        <translation>不是导出的玩家档案，或已损坏</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>不是 UTF-8 或 UTF-16 编码的文本</translation>
    </message>
    <message>
        <source>it is not text; save it as UTF-8</source>
        <translation>它不是文本；请以 UTF-8 保存</translation>
    </message>
    <message>
        <source>it is not the turn of seat {seat}</source>
        <translation>还没轮到座位 {seat}</translation>
    </message>
    <message>
        <source>it is not valid JSON: {cause}</source>
        <translation>不是有效的 JSON：{cause}</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>文件是只读的</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>里面没有声音</translation>
    </message>
    <message>
        <source>it is the studio's own file, with the original pictures; choose another name</source>
        <translation>这是工作室的存档，里面有原始图片；请改用其他名称</translation>
    </message>
    <message>
        <source>it is too long and thin to be a card</source>
        <translation>过于细长，不像是一张牌</translation>
    </message>
    <message>
        <source>it names no SVG file under [KDE Backdeck]</source>
        <translation>[KDE Backdeck] 下没有指定 SVG 文件</translation>
    </message>
    <message>
        <source>it needs a certificate and that certificate's key, in PEM and with no password</source>
        <translation>需要证书和该证书的私钥，格式为 PEM 且未设密码</translation>
    </message>
    <message>
        <source>it needs {kind}/{id}, which this Gong Zhu does not have</source>
        <translation>需要 {kind}/{id}，但此版本的拱猪没有</translation>
    </message>
    <message>
        <source>it played {card} in trick {trick}. {rule}</source>
        <translation>在第 {trick} 墩出了 {card}。{rule}</translation>
    </message>
    <message>
        <source>it unpacks to more than 300 MB</source>
        <translation>解压后超过 300 MB</translation>
    </message>
    <message>
        <source>its art cannot be drawn</source>
        <translation>无法绘制其中的图案</translation>
    </message>
    <message>
        <source>its art takes too long to draw</source>
        <translation>图案绘制耗时过长</translation>
    </message>
    <message>
        <source>its format must be a number from 1 to {newest}</source>
        <translation>它的格式必须是 1 到 {newest} 之间的数字</translation>
    </message>
    <message>
        <source>its id is {id}, but its folder is {folder}</source>
        <translation>id 是 {id}，文件夹却叫 {folder}</translation>
    </message>
    <message>
        <source>its match is already over</source>
        <translation>这场比赛已经结束</translation>
    </message>
    <message>
        <source>its outlines come to more than 8 MB; delete some text or pen strokes</source>
        <translation>轮廓数据超过 8 MB，请删除一些文字或笔画</translation>
    </message>
    <message>
        <source>its sprites, in all their inks, must fit {count} images and {area} squares</source>
        <translation>贴图连同各种颜色，不能超过 {count} 张图和 {area} 格的面积</translation>
    </message>
    <message>
        <source>its text holds half of a character</source>
        <translation>文字中有不完整的字符</translation>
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
        <translation>与专家打平</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>must be a colour, such as #c8202f</source>
        <translation>必须是颜色，例如 #c8202f</translation>
    </message>
    <message>
        <source>must be a list in square brackets</source>
        <translation>必须是方括号中的列表</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>必须是数字</translation>
    </message>
    <message>
        <source>must be a number, or keys such as "0 out 1@0.3 0"</source>
        <translation>必须是数字，或像 "0 out 1@0.3 0" 这样的关键帧</translation>
    </message>
    <message>
        <source>must be a plain file name that ends in {endings}</source>
        <translation>必须是以 {endings} 结尾的单纯文件名</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>必须是整数</translation>
    </message>
    <message>
        <source>must be at least {limit}</source>
        <translation>不能小于 {limit}</translation>
    </message>
    <message>
        <source>must be at most {limit}</source>
        <translation>不能大于 {limit}</translation>
    </message>
    <message>
        <source>must be fields in curly brackets</source>
        <translation>必须是花括号中的字段</translation>
    </message>
    <message>
        <source>must be more than {limit}</source>
        <translation>必须大于 {limit}</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>必须是加引号的文字</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>must have at least {limit} items</source>
        <translation>至少要有 {limit} 项</translation>
    </message>
    <message>
        <source>must have at most {limit} characters</source>
        <translation>最多 {limit} 个字符</translation>
    </message>
    <message>
        <source>must have at most {limit} items</source>
        <translation>最多 {limit} 项</translation>
    </message>
    <message>
        <source>must have from 1 to {count} keys, and end with one</source>
        <translation>必须有 1 到 {count} 个关键帧，并以关键帧结尾</translation>
    </message>
    <message>
        <source>must have {count} items</source>
        <translation>必须有 {count} 项</translation>
    </message>
    <message>
        <source>must match {pattern}</source>
        <translation>必须符合 {pattern}</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>不能为空</translation>
    </message>
    <message>
        <source>must stay between -{limit} and {limit}</source>
        <translation>必须在 -{limit} 到 {limit} 之间</translation>
    </message>
    <message>
        <source>names a file, but there is no folder to find it in</source>
        <translation>指定了文件，却没有可供查找的文件夹</translation>
    </message>
    <message>
        <source>no answer in {seconds} seconds</source>
        <translation>{seconds} 秒内没有应答</translation>
    </message>
    <message>
        <source>no cards were found in it; name pictures like queen_of_spades.png or QS.png</source>
        <translation>其中没有找到牌；请按 queen_of_spades.png 或 QS.png 的样式给图片命名</translation>
    </message>
    <message>
        <source>nothing may flash more than {count} times a second</source>
        <translation>每秒闪烁不能超过 {count} 次</translation>
    </message>
    <message>
        <source>pictures of cards can have a size of 2 at most</source>
        <translation>牌的图片大小最多为 2</translation>
    </message>
    <message>
        <source>player “{name}”: {cause}</source>
        <translation>玩家“{name}”：{cause}</translation>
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
        <translation>座位 {seat} 有 {count} 张牌，应为 13 张</translation>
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
        <translation>建议出这张</translation>
    </message>
    <message>
        <source>the JSON is too deep or has a huge number</source>
        <translation>JSON 嵌套过深，或含有过大的数字</translation>
    </message>
    <message>
        <source>the Pig</source>
        <translation>猪</translation>
    </message>
    <message>
        <source>the SVG cannot be drawn</source>
        <translation>无法绘制此 SVG</translation>
    </message>
    <message>
        <source>the SVG has a document type or a style sheet, which a skin may not</source>
        <translation>SVG 含有文档类型声明或样式表，皮肤中不能使用</translation>
    </message>
    <message>
        <source>the SVG has an id that is repeated or malformed</source>
        <translation>SVG 中有重复或格式错误的 id</translation>
    </message>
    <message>
        <source>the SVG has nothing on its page</source>
        <translation>SVG 的页面上没有任何内容</translation>
    </message>
    <message>
        <source>the SVG is damaged ({cause})</source>
        <translation>SVG 已损坏（{cause}）</translation>
    </message>
    <message>
        <source>the SVG refers to something outside itself</source>
        <translation>SVG 引用了外部内容</translation>
    </message>
    <message>
        <source>the SVG uses &lt;{element}&gt;, which a skin may not</source>
        <translation>SVG 用到了 &lt;{element}&gt;，皮肤中不能使用</translation>
    </message>
    <message>
        <source>the Sheep</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>the Transformer</source>
        <translation>变压器</translation>
    </message>
    <message>
        <source>the back</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>the deal was abandoned after {count} plays, so it has no score</source>
        <translation>这一局在出了 {count} 张牌后就放弃了，所以没有得分</translation>
    </message>
    <message>
        <source>the id {id} cannot be the name of a folder on Windows</source>
        <translation>ID {id} 在 Windows 上不能用作文件夹名称</translation>
    </message>
    <message>
        <source>the leader must be seat 0, 1, 2 or 3, not {leader}</source>
        <translation>先出牌的必须是座位 0、1、2 或 3，不能是 {leader}</translation>
    </message>
    <message>
        <source>the line has no “{field}”</source>
        <translation>这一行缺少“{field}”</translation>
    </message>
    <message>
        <source>the line is not a JSON object</source>
        <translation>这一行不是 JSON 对象</translation>
    </message>
    <message>
        <source>the numbers in the names do not say which card is which. Give the order of the suits and of the ranks, starting at {first}: --order "CDHS A-K" is clubs, diamonds, hearts, spades, each from ace to king. The ranks may also be 2-A, A-2 or K-A. Add "by rank" if the four cards of each rank come together. If {first} is not a card, rename it back or joker</source>
        <translation>文件名里的编号看不出哪张是哪张牌。请从 {first} 起给出花色和点数的顺序：--order "CDHS A-K" 表示梅花、方块、红桃、黑桃，各从 A 到 K。点数也可以是 2-A、A-2 或 K-A。若同点数的四张排在一起，请加上 "by rank"。若 {first} 不是牌，请改名为 back 或 joker</translation>
    </message>
    <message>
        <source>the numbers in the names do not say which rank is which. Give the order from the lowest number: --order A-K or --order 2-A. If the suits are numbered too, put them first: --order "SHCD A-K"</source>
        <translation>文件名里的编号看不出哪个是哪个点数。请从最小的编号起给出顺序：--order A-K 或 --order 2-A。若花色也是编号，请写在前面：--order "SHCD A-K"</translation>
    </message>
    <message>
        <source>the numbers in the names do not say which suit is which. Give the order of the suits, from the lowest number: --order SHCD is spades, hearts, clubs, diamonds</source>
        <translation>文件名里的编号看不出哪个是哪种花色。请从最小的编号起给出花色的顺序：--order SHCD 表示黑桃、红桃、梅花、方块</translation>
    </message>
    <message>
        <source>the picture is damaged ({cause})</source>
        <translation>图片已损坏（{cause}）</translation>
    </message>
    <message>
        <source>the picture {picture} cannot be drawn</source>
        <translation>无法绘制图片 {picture}</translation>
    </message>
    <message>
        <source>the record has no “{field}”</source>
        <translation>牌谱缺少“{field}”</translation>
    </message>
    <message>
        <source>the record has {count} plays, not 52</source>
        <translation>牌谱里出了 {count} 张牌，应为 52 张</translation>
    </message>
    <message>
        <source>the times of its keys must rise</source>
        <translation>关键帧的时间必须递增</translation>
    </message>
    <message>
        <source>the tour takes --tries, not --matches</source>
        <translation>巡回赛要用 --tries，不能用 --matches</translation>
    </message>
    <message>
        <source>there is no such field as “{name}”</source>
        <translation>没有“{name}”这个字段</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>these cards are missing: {cards}</source>
        <translation>缺少这些牌：{cards}</translation>
    </message>
    <message>
        <source>these look like photos, not a deck of cards. To put photos on cards, open the studio and choose Family photos. If they are cards, name them like queen_of_spades.jpg</source>
        <translation>这些看起来是照片，不是一副牌。想把照片放到牌上，请打开工作室并选择“全家福”。如果它们是牌，请命名为“黑桃Q.jpg”这样的名称</translation>
    </message>
    <message>
        <source>this moment moves no card, so it can have only props</source>
        <translation>这个时机不移动牌，所以只能有道具</translation>
    </message>
    <message>
        <source>trick {trick}: seat {seat} may not play {card}. {rule}</source>
        <translation>第 {trick} 墩：座位 {seat} 不能出 {card}。{rule}</translation>
    </message>
    <message>
        <source>win ({percent}%)</source>
        <translation>胜局（{percent}%）</translation>
    </message>
    <message>
        <source>win in a row (now {count})</source>
        <translation>最长连胜（当前 {count}）</translation>
    </message>
    <message>
        <source>wins ({percent}%)</source>
        <translation>胜局（{percent}%）</translation>
    </message>
    <message>
        <source>wins in a row (now {count})</source>
        <translation>最长连胜（当前 {count}）</translation>
    </message>
    <message>
        <source>without the Pig (now {count})</source>
        <translation>连续不得猪（当前 {count}）</translation>
    </message>
    <message>
        <source>{balance} coins to spend in the wardrobe, of {lifetime} ever earned.</source>
        <translation>累计获得 {lifetime} 金币，还有 {balance} 金币可在衣橱使用。</translation>
    </message>
    <message>
        <source>{balance} of {price} coins</source>
        <translation>{balance} / {price} 金币</translation>
    </message>
    <message>
        <source>{card}</source>
        <translation>{card}</translation>
    </message>
    <message>
        <source>{card} adds no penalty to the trick.</source>
        <translation>{card} 不会给这一墩添负分。</translation>
    </message>
    <message>
        <source>{card} beats all the {suit} still out, so spend it before it wins a costly trick.</source>
        <translation>{card} 比外面所有{suit}都大，趁早出掉，免得以后收到负分。</translation>
    </message>
    <message>
        <source>{card} beats most of the {suit} still out, so spend it before it wins a costly trick.</source>
        <translation>{card} 比外面大多数{suit}都大，趁早出掉，免得以后收到负分。</translation>
    </message>
    <message>
        <source>{card} cost about {points} points</source>
        <translation>{card} 损失约 {points} 分</translation>
    </message>
    <message>
        <source>{card} costs {number} points to whoever takes this trick, and that cannot be you.</source>
        <translation>{card} 会让收这一墩的人扣 {number} 分，而那个人不会是你。</translation>
    </message>
    <message>
        <source>{card} draws out {suit} while you keep {prize} back.</source>
        <translation>用 {card} 引出{suit}，{prize}先留着。</translation>
    </message>
    <message>
        <source>{card} is dealt more than once</source>
        <translation>{card} 发了不止一次</translation>
    </message>
    <message>
        <source>{card} is high enough to catch {prize} if it falls.</source>
        <translation>如果{prize}出来，{card} 够大，抓得到。</translation>
    </message>
    <message>
        <source>{card} is sure to take the trick, and at least {number} points of hearts.</source>
        <translation>{card} 一定会收下这一墩，红桃至少扣 {number} 分。</translation>
    </message>
    <message>
        <source>{card} is sure to take the trick.</source>
        <translation>{card} 一定会收下这一墩。</translation>
    </message>
    <message>
        <source>{card} is the last of your {suit}, so you can discard when they are led.</source>
        <translation>{card} 是你最后一张{suit}，以后有人领出这门就能垫牌。</translation>
    </message>
    <message>
        <source>{card} is the last of your {suit}, so you may get to discard {prize} on them.</source>
        <translation>{card} 是你最后一张{suit}，以后可能有机会垫掉{prize}。</translation>
    </message>
    <message>
        <source>{card} is too low to catch {prize}, and leading {suit} helps to flush it out.</source>
        <translation>{card} 够小，得不到{prize}，而领出{suit}有助于把它逼出来。</translation>
    </message>
    <message>
        <source>{card} is your highest card that stays under {others}, so it is safe to spend now.</source>
        <translation>{card} 是你比 {others} 小的牌里最大的，现在出掉很安全。</translation>
    </message>
    <message>
        <source>{card} is {prize}.</source>
        <translation>{card} 是{prize}。</translation>
    </message>
    <message>
        <source>{card} keeps open your chance of All Hearts.</source>
        <translation>{card} 保住你收全红的机会。</translation>
    </message>
    <message>
        <source>{card} keeps open your partner's chance of All Hearts.</source>
        <translation>{card} 保住对家收全红的机会。</translation>
    </message>
    <message>
        <source>{card} keeps your goal in reach.</source>
        <translation>出 {card} 就还能达成目标。</translation>
    </message>
    <message>
        <source>{card} keeps your hearts, which you may need to stop All Hearts.</source>
        <translation>出 {card} 能留住红桃，破收全红时可能用得上。</translation>
    </message>
    <message>
        <source>{card} keeps your {others} for ducking a later trick.</source>
        <translation>出 {card}，把 {others} 留着以后躲牌。</translation>
    </message>
    <message>
        <source>{card} keeps your {others} in case you need to win a trick.</source>
        <translation>出 {card}，把 {others} 留到需要收墩的时候。</translation>
    </message>
    <message>
        <source>{card} keeps your {others}, a low card with which to give up the lead.</source>
        <translation>出 {card}，把小牌 {others} 留着让出牌权。</translation>
    </message>
    <message>
        <source>{card} leaves you only {others} in {suit}, so you may soon be able to discard.</source>
        <translation>出了 {card}，{suit}只剩 {others}，可能很快就能垫牌。</translation>
    </message>
    <message>
        <source>{card} leaves {prize} on a trick that {names} is winning.</source>
        <translation>{card} 把{prize}留在{names}正赢着的一墩里。</translation>
    </message>
    <message>
        <source>{card} lets someone after you drop {prize} on you.</source>
        <translation>出 {card}，后面的人可能把{prize}甩给你。</translation>
    </message>
    <message>
        <source>{card} lets you keep {prize} for a better moment.</source>
        <translation>出 {card}，{prize}就能留到更好的时机。</translation>
    </message>
    <message>
        <source>{card} makes sure that a heart goes to someone else, which stops All Hearts.</source>
        <translation>{card} 确保有一张红桃落到别家，破了收全红。</translation>
    </message>
    <message>
        <source>{card} offers {prize} to anyone after you who has {others}.</source>
        <translation>出 {card}，后面有 {others} 的人就能收走{prize}。</translation>
    </message>
    <message>
        <source>{card} puts {prize} on a trick that your partner is winning.</source>
        <translation>{card} 把{prize}送进对家正赢着的一墩。</translation>
    </message>
    <message>
        <source>{card} saves your {others} for catching {prize}.</source>
        <translation>出 {card}，把 {others} 留着抓{prize}。</translation>
    </message>
    <message>
        <source>{card} stays below {prize}, which {others} could catch.</source>
        <translation>{card} 比{prize}小，而 {others} 可能会收到。</translation>
    </message>
    <message>
        <source>{card} stays under {others}, so you cannot take the trick.</source>
        <translation>{card} 比 {others} 小，你不会收到这一墩。</translation>
    </message>
    <message>
        <source>{card} takes at least {number} points of hearts, unless someone plays higher.</source>
        <translation>除非有人出更大的，{card} 至少会收进 {number} 分红桃。</translation>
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
        <translation>{cause}正在重试…</translation>
    </message>
    <message>
        <source>{cause} Your deal is safe; trying again…</source>
        <translation>{cause}牌局不会丢失，正在重试…</translation>
    </message>
    <message>
        <source>{coins} coins</source>
        <translation>{coins} 金币</translation>
    </message>
    <message>
        <source>{coins} coins each</source>
        <translation>每题 {coins} 金币</translation>
    </message>
    <message>
        <source>{coins} coins to spend</source>
        <translation>可用金币：{coins}</translation>
    </message>
    <message>
        <source>{count} cards still need a picture.</source>
        <translation>还有 {count} 张牌没有图。</translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation>{count} 局</translation>
    </message>
    <message>
        <source>{count} of 16 are still to be taken</source>
        <translation>16 张里还有 {count} 张没被收走</translation>
    </message>
    <message>
        <source>{count} of {tables} tables won</source>
        <translation>已过 {count} / {tables} 桌</translation>
    </message>
    <message>
        <source>{count} of {total} solved</source>
        <translation>已破解 {count} / {total}</translation>
    </message>
    <message>
        <source>{count} skins have been installed.</source>
        <translation>已安装 {count} 个皮肤。</translation>
    </message>
    <message>
        <source>{days} days in a row</source>
        <translation>连续 {days} 天</translation>
    </message>
    <message>
        <source>{done} of {count} finished</source>
        <translation>已完成 {done} / {count}</translation>
    </message>
    <message>
        <source>{fault} ({count} more like it)</source>
        <translation>{fault}（另有 {count} 处类似）</translation>
    </message>
    <message>
        <source>{field}: {cause}</source>
        <translation>{field}：{cause}</translation>
    </message>
    <message>
        <source>{file} could not be started.</source>
        <translation>无法启动 {file}。</translation>
    </message>
    <message>
        <source>{file} has been changed by another window or program.</source>
        <translation>{file} 已被其他窗口或程序修改。</translation>
    </message>
    <message>
        <source>{file} is a pack of {count} skins. Install them, and then choose one to edit?</source>
        <translation>{file} 是包含 {count} 个皮肤的合集。要先安装，再选一个来编辑吗？</translation>
    </message>
    <message>
        <source>{file} is damaged ({cause}). Start the game to mend it.</source>
        <translation>{file} 已损坏（{cause}）。请启动游戏进行修复。</translation>
    </message>
    <message>
        <source>{file} is damaged, and there is no good backup. It will be set aside, not deleted.</source>
        <translation>{file} 已损坏，也没有完好的备份。它会被移到别处保留，不会删除。</translation>
    </message>
    <message>
        <source>{file} is damaged. It will be set aside, not deleted. The last good backup is from {date}.</source>
        <translation>{file} 已损坏。它会被移到别处保留，不会删除。最近一份完好的备份是 {date} 的。</translation>
    </message>
    <message>
        <source>{file} is your own copy, with the original pictures. Export under another name.</source>
        <translation>{file} 是你自己留存的文件，内含原始图片。请换个文件名导出。</translation>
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
        <translation>{font} 缺少部分数字或字母的轮廓。</translation>
    </message>
    <message>
        <source>{format} cannot be read; save or export the picture as JPEG or PNG first</source>
        <translation>无法读取 {format}；请先将图片另存或导出为 JPEG 或 PNG</translation>
    </message>
    <message>
        <source>{goal}  ·  {standing}</source>
        <translation>{goal}  ·  {standing}</translation>
    </message>
    <message>
        <source>{id} is the id of a built-in part</source>
        <translation>{id} 是内置部件的 id</translation>
    </message>
    <message>
        <source>{kind} ({count})</source>
        <translation>{kind}（{count}）</translation>
    </message>
    <message>
        <source>{kind}/{id} is not installed</source>
        <translation>未安装 {kind}/{id}</translation>
    </message>
    <message>
        <source>{level}: coins ×{factor:g}</source>
        <translation>{level}：金币 ×{factor:g}</translation>
    </message>
    <message>
        <source>{loss} Starting with {card} does not work.</source>
        <translation>{loss}先出 {card} 行不通。</translation>
    </message>
    <message>
        <source>{loss} You began well, but {card} let it slip.</source>
        <translation>{loss}开头没错，但 {card} 让机会溜走了。</translation>
    </message>
    <message>
        <source>{names} are the Pigs</source>
        <translation>{names}当猪</translation>
    </message>
    <message>
        <source>{names} has exposed {prize}, and may play it to this trick only if it is alone in its suit.</source>
        <translation>{names}亮了{prize}，除非是单张，这一墩不能出。</translation>
    </message>
    <message>
        <source>{names} has exposed {prize}.</source>
        <translation>{names}亮了{prize}。</translation>
    </message>
    <message>
        <source>{names} has taken all {number} hearts so far.</source>
        <translation>到目前为止的 {number} 张红桃全被{names}收了。</translation>
    </message>
    <message>
        <source>{names} is winning with {others}.</source>
        <translation>目前{names}的 {others} 最大。</translation>
    </message>
    <message>
        <source>{names} must have {prize}.</source>
        <translation>{prize}一定在{names}手里。</translation>
    </message>
    <message>
        <source>{names} share the deal</source>
        <translation>{names}并列本局第一</translation>
    </message>
    <message>
        <source>{names} share the match</source>
        <translation>{names}并列本场第一</translation>
    </message>
    <message>
        <source>{names} win the deal</source>
        <translation>{names}赢得本局</translation>
    </message>
    <message>
        <source>{names} win the match</source>
        <translation>{names}赢得比赛</translation>
    </message>
    <message>
        <source>{names}, still to play, is out of {suit} and may discard {prize}.</source>
        <translation>还没出牌的{names}已经没有{suit}，可能垫{prize}。</translation>
    </message>
    <message>
        <source>{names}, still to play, is out of {suit} and will discard.</source>
        <translation>还没出牌的{names}已经没有{suit}，会垫牌。</translation>
    </message>
    <message>
        <source>{names}, still to play, may have {prize}.</source>
        <translation>还没出牌的{names}可能有{prize}。</translation>
    </message>
    <message>
        <source>{name}  ·  {habit}  ·  {level}</source>
        <translation>{name}  ·  {habit}  ·  {level}</translation>
    </message>
    <message>
        <source>{name} (earlier)</source>
        <translation>{name}（之前的）</translation>
    </message>
    <message>
        <source>{name} (small)</source>
        <translation>{name}（小）</translation>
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
        <translation>“{name}”有未保存的更改。</translation>
    </message>
    <message>
        <source>{name} has left, and a computer takes the seat.</source>
        <translation>{name} 已离开，由电脑接替。</translation>
    </message>
    <message>
        <source>{name} has taken every heart so far. Take one, or make another seat take one.</source>
        <translation>出过的红桃都在{name}那里。自己收一张，或让其他人收一张。</translation>
    </message>
    <message>
        <source>{name} invites you to play</source>
        <translation>{name} 邀请你一起玩</translation>
    </message>
    <message>
        <source>{name} is away</source>
        <translation>{name}暂时离开了</translation>
    </message>
    <message>
        <source>{name} is in the wardrobe. Go to the game, which offers to wear it now.</source>
        <translation>“{name}”已放进衣橱。切换到游戏，就可以立刻换上。</translation>
    </message>
    <message>
        <source>{name} is made for another moment of the game</source>
        <translation>“{name}”是为游戏的其他时机制作的</translation>
    </message>
    <message>
        <source>{name} is not a house rule; choose from {known}</source>
        <translation>没有 {name} 这项自定义规则；可选的有 {known}</translation>
    </message>
    <message>
        <source>{name} is not a mono, 16-bit WAV file at 32,000 Hz</source>
        <translation>{name} 不是单声道、16 位、32,000 Hz 的 WAV 文件</translation>
    </message>
    <message>
        <source>{name} is not a preset; choose from {known}</source>
        <translation>没有 {name} 这套规则；可选的有 {known}</translation>
    </message>
    <message>
        <source>{name} is not a readable picture</source>
        <translation>{name} 不是可读取的图片</translation>
    </message>
    <message>
        <source>{name} is over {size} KB</source>
        <translation>{name} 超过 {size} KB</translation>
    </message>
    <message>
        <source>{name} is over {size} pixels on a side</source>
        <translation>{name} 的边长超过 {size} 像素</translation>
    </message>
    <message>
        <source>{name} is the Pig</source>
        <translation>{name}当猪</translation>
    </message>
    <message>
        <source>{name} lasts more than {count} seconds</source>
        <translation>{name} 超过 {count} 秒</translation>
    </message>
    <message>
        <source>{name} plays {card}.</source>
        <translation>{name}出{card}。</translation>
    </message>
    <message>
        <source>{name} says: {text}</source>
        <translation>{name}说：{text}</translation>
    </message>
    <message>
        <source>{name} takes the trick</source>
        <translation>{name}收下这墩</translation>
    </message>
    <message>
        <source>{name} takes the trick with {cards} in it, and has {score}.</source>
        <translation>{name}收下这墩，得到{cards}，目前 {score} 分。</translation>
    </message>
    <message>
        <source>{name} takes the trick.</source>
        <translation>{name}收下这墩。</translation>
    </message>
    <message>
        <source>{name} takes {prize} instead of you.</source>
        <translation>得{prize}的是{name}，不是你。</translation>
    </message>
    <message>
        <source>{name} takes {prize} instead of {other}.</source>
        <translation>得{prize}的是{name}，不是{other}。</translation>
    </message>
    <message>
        <source>{name} to lead</source>
        <translation>{name}先出</translation>
    </message>
    <message>
        <source>{name} to play  ·  {suit} led</source>
        <translation>轮到{name}  ·  这墩出 {suit}</translation>
    </message>
    <message>
        <source>{name} took all the hearts.</source>
        <translation>{name}收全红了。</translation>
    </message>
    <message>
        <source>{name} took {card}.</source>
        <translation>{name}收到了{card}。</translation>
    </message>
    <message>
        <source>{name} wins the deal</source>
        <translation>{name}赢得本局</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name}赢得比赛</translation>
    </message>
    <message>
        <source>{name} – Gong Zhu skin studio</source>
        <translation>{name} – 拱猪皮肤工作室</translation>
    </message>
    <message>
        <source>{name}, in use</source>
        <translation>{name}，使用中</translation>
    </message>
    <message>
        <source>{name}, locked, {coins} coins</source>
        <translation>{name}，未解锁，{coins} 金币</translation>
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
        <translation>{name}，{score} 分，轮到出牌</translation>
    </message>
    <message>
        <source>{name}’s room</source>
        <translation>{name}的房间</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one}或{other}</translation>
    </message>
    <message>
        <source>{option} cannot be {value}; choose from {known}</source>
        <translation>{option} 不能是 {value}；可选的有 {known}</translation>
    </message>
    <message>
        <source>{owned} of {total}</source>
        <translation>{owned} / {total}</translation>
    </message>
    <message>
        <source>{place} (practice)</source>
        <translation>{place}（练习）</translation>
    </message>
    <message>
        <source>{points}  ·  playing now</source>
        <translation>{points}  ·  使用中</translation>
    </message>
    <message>
        <source>{preset} rules</source>
        <translation>{preset}规则</translation>
    </message>
    <message>
        <source>{preset}, house rules</source>
        <translation>{preset}（自定义）</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit}{rank}</translation>
    </message>
    <message>
        <source>{rules}  ·  No. {number}</source>
        <translation>{rules}  ·  第 {number} 号</translation>
    </message>
    <message>
        <source>{run} in each suit</source>
        <translation>每种花色 {run}</translation>
    </message>
    <message>
        <source>{run}, four of each</source>
        <translation>{run}，每种各四张</translation>
    </message>
    <message>
        <source>{seconds} seconds left</source>
        <translation>剩余 {seconds} 秒</translation>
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
        <translation>{summary}你的金币够解锁一款新牌面了！</translation>
    </message>
    <message>
        <source>{summary}, match {total}</source>
        <translation>{summary}，本场 {total}</translation>
    </message>
    <message>
        <source>{symbol} {suit}</source>
        <translation>{symbol}{suit}</translation>
    </message>
    <message>
        <source>{table}: won!</source>
        <translation>{table}：过关！</translation>
    </message>
    <message>
        <source>{text} is not a card; cards look like SQ, H10 or ♦J</source>
        <translation>{text} 不是一张牌；牌的写法如 SQ、H10 或 ♦J</translation>
    </message>
    <message>
        <source>{version} is not a record format</source>
        <translation>{version} 不是牌谱的格式</translation>
    </message>
    <message>
        <source>{word} is neither a number nor one of {known}</source>
        <translation>{word} 既不是数字，也不是 {known} 之一</translation>
    </message>
    <message>
        <source>{word} is not between {least} and {most}</source>
        <translation>{word} 不在 {least} 到 {most} 之间</translation>
    </message>
    <message>
        <source>×4, or {points} alone</source>
        <translation>×4，单独一张 {points}</translation>
    </message>
    <message>
        <source>“ask” must be “play” or “expose”</source>
        <translation>“ask”必须是“play”或“expose”</translation>
    </message>
    <message>
        <source>“exposed” must give the seat of each exposed card</source>
        <translation>“exposed”必须注明每张亮牌的座位</translation>
    </message>
    <message>
        <source>“hands” must be four lists of cards</source>
        <translation>“hands”必须是四个牌的列表</translation>
    </message>
    <message>
        <source>“match” must give four whole numbers as “totals”, and a count as “deals_played”</source>
        <translation>“match”的“totals”必须是四个整数，“deals_played”必须是局数</translation>
    </message>
    <message>
        <source>“{field}” must hold cards</source>
        <translation>“{field}”的内容必须是牌</translation>
    </message>
    <message>
        <source>“{field}” should be spelt “exposed”</source>
        <translation>“{field}”应拼写为“exposed”</translation>
    </message>
    <message>
        <source>“{name}” has been updated.</source>
        <translation>“{name}”已更新。</translation>
    </message>
    <message>
        <source>“{name}” is missing</source>
        <translation>缺少“{name}”</translation>
    </message>
    <message>
        <source>“{name}” is now in {file}</source>
        <translation>“{name}”已保存到 {file}</translation>
    </message>
    <message>
        <source>“{name}” is ready.</source>
        <translation>“{name}”可以使用了。</translation>
    </message>
    <message>
        <source>“{name}” leaves the leaderboard. You can restore it here at any time.</source>
        <translation>“{name}”将从排行榜上移除。你随时可以在这里恢复。</translation>
    </message>
    <message>
        <source>“{name}” uses art that is still locked: {parts}. Free parts stand in for now.</source>
        <translation>“{name}”用到了尚未解锁的图案：{parts}。暂用免费部件代替。</translation>
    </message>
    <message>
        <source>“{name}” was left out. {cause}</source>
        <translation>未导入“{name}”。{cause}</translation>
    </message>
    <message>
        <source>“{name}” will leave the wardrobe.</source>
        <translation>“{name}”将从衣橱中移除。</translation>
    </message>
    <message>
        <source>“{track}” must end at {value}, or the card is left half way and jumps to its place.</source>
        <translation>“{track}”必须以 {value} 结束，否则牌会停在半途，再跳到原定位置。</translation>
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
        <translation>← 上一页</translation>
    </message>
    <message>
        <source>♠6 draws East's ♠A and West's only spade, so the Pig can wait for a trick that West has to win.</source>
        <translation>♠6 引出东家的 ♠A 和西家唯一的黑桃，猪就可以等西家非收不可的那一墩。</translation>
    </message>
    <message>
        <source>♠9 is winning. Follow suit, and do not take the Pig yourself.</source>
        <translation>眼下 ♠9 最大。跟一张黑桃，别自己把猪收回来。</translation>
    </message>
    <message>
        <source>♠9 was higher than your card, and took the trick. You need a higher spade.</source>
        <translation>♠9 比你的牌大，收下了这墩。你得出更大的黑桃。</translation>
    </message>
    <message>
        <source>♠9 was led. Take this trick.</source>
        <translation>首张是 ♠9。把这墩收下来。</translation>
    </message>
    <message>
        <source>♠A leaves East one spade, which must win your ♠3, and the Pig goes on East's ♥A.</source>
        <translation>♠A 让东家只剩一张黑桃，非收你的 ♠3 不可，猪就垫给东家的 ♥A。</translation>
    </message>
    <message>
        <source>♠K had to take your Pig, and −100 with it.</source>
        <translation>♠K 只好收下你的猪，扣 100 分。</translation>
    </message>
    <message>
        <source>♠Q is the Pig. Holding it costs nothing, but whoever takes it loses 100 points.</source>
        <translation>♠Q 是猪。拿在手里不扣分，但收下它的人要扣 100 分。</translation>
    </message>
    <message>
        <source>♣10 is the Transformer. It doubles the score of whoever takes it, good or bad.</source>
        <translation>♣10 是变压器。谁收下它，得分就加倍，不论正负。</translation>
    </message>
    <message>
        <source>♣10 removes North's club, so once a low diamond has put North in, the only way off lead is into your ♦A and Sheep.</source>
        <translation>♣10 拔掉北家的梅花；小方块让北家上手后，北家要脱手就只能撞上你的 ♦A 和羊。</translation>
    </message>
    <message>
        <source>♣J knocks out ♣K, which makes the Transformer a winner and leaves West only diamonds to lead towards your ♦Q.</source>
        <translation>♣J 逼出 ♣K，变压器就成了大牌，而西家只剩方块可出，正对着你的 ♦Q。</translation>
    </message>
    <message>
        <source>♣J removes North's club, the Pig puts North in, and North must then lead diamonds into your ♦Q and ♦8.</source>
        <translation>♣J 拔掉北家的梅花，猪让北家上手，北家只好出方块，撞上你的 ♦Q 和 ♦8。</translation>
    </message>
    <message>
        <source>♥5 counts only once you take it in a trick. Lead it now, while you can.</source>
        <translation>♥5 要收进来才算数。趁现在该你先出，把它打出来。</translation>
    </message>
    <message>
        <source>♥A cost the player on your right 50 points, and it can no longer cost you any.</source>
        <translation>♥A 让右边的玩家扣了 50 分，也不会再连累你了。</translation>
    </message>
    <message>
        <source>♥J took the trick. Now you cannot have all 13, and your −126 stands.</source>
        <translation>♥J 收下了这墩。13 张收不齐了，−126 分也翻不过来了。</translation>
    </message>
    <message>
        <source>♦10 forces out East's bare ♦K, and the Sheep is then the top diamond.</source>
        <translation>♦10 逼出东家单张的 ♦K，羊就成了最大的方块。</translation>
    </message>
    <message>
        <source>♦8 took the trick, and the lead with it. Play a higher diamond.</source>
        <translation>♦8 收下这墩，也拿走了出牌权。出大一些的方块。</translation>
    </message>
    <message>
        <source>♦9 beat your ace. Only the suit that was led can take a trick: there are no trumps.</source>
        <translation>♦9 赢了你的 A。只有首张的花色能收墩，没有主牌。</translation>
    </message>
    <message>
        <source>♦9 is enough to win this trick, which keeps ♦J to beat East's ♦10.</source>
        <translation>♦9 就足以赢下这一墩，♦J 要留着压东家的 ♦10。</translation>
    </message>
    <message>
        <source>♦A removes North's diamond and ♠9 puts North in; after ♣K, North must lead a heart into your ♥K and ♥J.</source>
        <translation>♦A 拔掉北家的方块，♠9 让北家上手；出完 ♣K，北家只好出红桃，撞上你的 ♥K 和 ♥J。</translation>
    </message>
    <message>
        <source>♦A removes West's only losing card; then a heart puts West in, with nothing left but ♠K and the Pig.</source>
        <translation>♦A 拔掉西家唯一的小牌，再用红桃让西家上手，西家就只剩 ♠K 和猪。</translation>
    </message>
    <message>
        <source>♦J is the Sheep, and everyone wants it: whoever takes it gains 100 points.</source>
        <translation>♦J 是羊，人人都想要：收下它的人加 100 分。</translation>
    </message>
    <message>
        <source>♦K squeezes out North's club, on which West could have thrown a high heart, so North's ♥9 must lose a trick.</source>
        <translation>♦K 挤掉北家的梅花，西家就没机会垫掉大红桃，北家的 ♥9 必输一墩。</translation>
    </message>
    <message>
        <source>✓ Finished</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>二 to 十 in regular script, with letters from the same brush.</source>
        <translation>楷书的二到十，字母也出自同一支笔。</translation>
    </message>
</context>
</TS>
