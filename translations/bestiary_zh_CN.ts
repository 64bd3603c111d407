<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Schema</name>
    <message>
        <source>Client settings</source>
        <translation>客户端设置</translation>
    </message>
    <message>
        <source>Format version</source>
        <translation>格式版本</translation>
    </message>
    <message>
        <source>2 uses a client entity; 1 names the model and texture here.</source>
        <translation>2 使用客户端实体；1 则在此处指定模型和纹理。</translation>
    </message>
    <message>
        <source>Client entity</source>
        <translation>客户端实体</translation>
    </message>
    <message>
        <source>The client entity that draws it, if not the one with its own id.</source>
        <translation>用于绘制它的客户端实体；与自身 ID 同名时无需填写。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Format 1: the file in the geo folder.</source>
        <translation>格式 1：geo 文件夹中的文件。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Format 1: the texture&apos;s full path.</source>
        <translation>格式 1：纹理的完整路径。</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Format 1: the file in the animations folder.</source>
        <translation>格式 1：animations 文件夹中的文件。</translation>
    </message>
    <message>
        <source>Animation controller</source>
        <translation>动画控制器</translation>
    </message>
    <message>
        <source>Format 1: the file in the animation_controllers folder.</source>
        <translation>格式 1：animation_controllers 文件夹中的文件。</translation>
    </message>
    <message>
        <source>Shadow radius</source>
        <translation>阴影半径</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>格</translation>
    </message>
    <message>
        <source>The size of its shadow, before the growth scale.</source>
        <translation>应用成长缩放之前的阴影大小。</translation>
    </message>
    <message>
        <source>Model scale</source>
        <translation>模型缩放</translation>
    </message>
    <message>
        <source>Multiplies the model, but never the hitbox.</source>
        <translation>缩放模型，但不影响碰撞箱。</translation>
    </message>
    <message>
        <source>Skins</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Format 1: a texture for each variant.</source>
        <translation>格式 1：每个变种各一张纹理。</translation>
    </message>
    <message>
        <source>A skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Variant name</source>
        <translation>变种名称</translation>
    </message>
    <message>
        <source>The variant that wears it.</source>
        <translation>使用此皮肤的变种。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Unused: the species file has the odds.</source>
        <translation>未使用：概率由物种文件决定。</translation>
    </message>
    <message>
        <source>The texture&apos;s full path.</source>
        <translation>纹理的完整路径。</translation>
    </message>
    <message>
        <source>What players who use this language see.</source>
        <translation>使用此语言的玩家看到的内容。</translation>
    </message>
    <message>
        <source>The animation or controller that this short name stands for.</source>
        <translation>此短名称所代表的动画或控制器。</translation>
    </message>
    <message>
        <source>items</source>
        <translation>个</translation>
    </message>
    <message>
        <source>Importing a .bbmodel or .geo.json replaces the geometry, first skin and animations, and keeps the rest.</source>
        <translation>导入 .bbmodel 或 .geo.json 会替换几何体、第一个皮肤和动画，其余内容保留。</translation>
    </message>
    <message>
        <source>The texture of each variant.</source>
        <translation>各变种的纹理。</translation>
    </message>
    <message>
        <source>Importing a picture copies it into the pack.</source>
        <translation>导入图片会将其复制到包中。</translation>
    </message>
    <message>
        <source>Add animation</source>
        <translation>添加动画</translation>
    </message>
    <message>
        <source>The short names that its controllers play.</source>
        <translation>供其控制器播放的短名称。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Display names</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>Add language</source>
        <translation>添加语言</translation>
    </message>
    <message>
        <source>Its name in each language. Any of the game&apos;s language codes can be typed.</source>
        <translation>它在各语言中的名称。可以输入游戏支持的任何语言代码。</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>Chinese (Simplified)</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>French</source>
        <translation>法语</translation>
    </message>
    <message>
        <source>German</source>
        <translation>德语</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>意大利语</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>波兰语</translation>
    </message>
    <message>
        <source>Portuguese (Brazil)</source>
        <translation>葡萄牙语（巴西）</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>俄语</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>西班牙语</translation>
    </message>
    <message>
        <source>Dropped items</source>
        <translation>掉落的物品</translation>
    </message>
    <message>
        <source>Add drop</source>
        <translation>添加掉落物</translation>
    </message>
    <message>
        <source>The items in its own loot table, which is made when the first is added.</source>
        <translation>其专属战利品表中的物品；添加第一项时会创建该表。</translation>
    </message>
    <message>
        <source>A drop</source>
        <translation>掉落物</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>What is dropped.</source>
        <translation>掉落的内容。</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>The smallest number dropped at once.</source>
        <translation>一次掉落的最小数量。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>The largest number dropped at once.</source>
        <translation>一次掉落的最大数量。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>How likely it is to drop at all, from 0 to 1.</source>
        <translation>掉落的概率，范围为 0 到 1。</translation>
    </message>
    <message>
        <source>Looting adds up to</source>
        <translation>抢夺最多增加</translation>
    </message>
    <message>
        <source>The most extra items for each level of Looting.</source>
        <translation>每级抢夺最多额外掉落的数量。</translation>
    </message>
    <message>
        <source>Biomes in its own tag</source>
        <translation>专属标签中的生物群系</translation>
    </message>
    <message>
        <source>Pick a biome</source>
        <translation>选择生物群系</translation>
    </message>
    <message>
        <source>Picking biomes writes a tag of them, and makes that its fossil biomes.</source>
        <translation>选择生物群系后会为其创建标签，并将该标签用作化石生物群系。</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>A biome, or a #tag of biomes.</source>
        <translation>一个生物群系，或生物群系的 #标签。</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>体型</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Habitat</source>
        <translation>栖息地</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>饥饿</translation>
    </message>
    <message>
        <source>Diet</source>
        <translation>食性</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变种</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>照料</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>骑乘</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>成长</translation>
    </message>
    <message>
        <source>Fossils and eggs</source>
        <translation>化石和蛋</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>杂交种</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>掉落物</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>刻</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>When two components want to run, the lower number wins. Those that choose a target compete only with each other.</source>
        <translation>两个组件都要运行时，数值小的优先。负责选择目标的组件只在彼此之间竞争。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Charge speed</source>
        <translation>冲撞速度</translation>
    </message>
    <message>
        <source>Chases out of sight</source>
        <translation>视线外追击</translation>
    </message>
    <message>
        <source>Adults only</source>
        <translation>仅限成年</translation>
    </message>
    <message>
        <source>Babies do not do this.</source>
        <translation>幼体不会这样做。</translation>
    </message>
    <message>
        <source>Only when hungry</source>
        <translation>仅在饥饿时</translation>
    </message>
    <message>
        <source>Picks a target only once hunger has fallen to the hunting threshold.</source>
        <translation>饥饿值降到捕猎阈值后才会选择目标。</translation>
    </message>
    <message>
        <source>Search rarity</source>
        <translation>搜索稀有度</translation>
    </message>
    <message>
        <source>Looks for a target with odds of one in this many. Larger is slower to notice.</source>
        <translation>以此值分之一的概率寻找目标。值越大，发现得越慢。</translation>
    </message>
    <message>
        <source>Breaks blocks</source>
        <translation>破坏方块</translation>
    </message>
    <message>
        <source>Breaking reach</source>
        <translation>破坏范围</translation>
    </message>
    <message>
        <source>How far beyond its hitbox it breaks blocks.</source>
        <translation>能破坏碰撞箱之外多远的方块。</translation>
    </message>
    <message>
        <source>Eats for</source>
        <translation>进食时长</translation>
    </message>
    <message>
        <source>How long one meal takes.</source>
        <translation>一次进食所需的时间。</translation>
    </message>
    <message>
        <source>Meal rarity</source>
        <translation>进食稀有度</translation>
    </message>
    <message>
        <source>Starts a meal with odds of one in this many. Larger is rarer.</source>
        <translation>以此值分之一的概率开始进食。值越大，进食越少。</translation>
    </message>
    <message>
        <source>A meal restores</source>
        <translation>每餐恢复</translation>
    </message>
    <message>
        <source>Hunger gained from each meal.</source>
        <translation>每次进食恢复的饥饿值。</translation>
    </message>
    <message>
        <source>A species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>The version of the species format. The mod knows only 1.</source>
        <translation>物种格式的版本。模组只支持 1。</translation>
    </message>
    <message>
        <source>Loot table</source>
        <translation>战利品表</translation>
    </message>
    <message>
        <source>What it drops when it dies. Without one it drops nothing.</source>
        <translation>死亡时的掉落物。未设置则不掉落任何东西。</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生活环境</translation>
    </message>
    <message>
        <source>Decides how it finds its way and moves.</source>
        <translation>决定它如何寻路和移动。</translation>
    </message>
    <message>
        <source>On land</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>Walks.</source>
        <translation>行走。</translation>
    </message>
    <message>
        <source>In water</source>
        <translation>水中</translation>
    </message>
    <message>
        <source>Swims, and is not pushed by currents.</source>
        <translation>游泳，且不会被水流推动。</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>Flies, and takes no fall damage.</source>
        <translation>飞行，且不受摔落伤害。</translation>
    </message>
    <message>
        <source>The size of its hitbox, before any scaling.</source>
        <translation>缩放之前的碰撞箱大小。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The hitbox is square and does not turn. Give it the width of the body, and let head and tail stick out.</source>
        <translation>碰撞箱底面为正方形且不会转动。请设为躯干的宽度，让头尾伸在外面即可。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>眼睛高度</translation>
    </message>
    <message>
        <source>Where its sight starts, and the point that decides whether it is under water. The red plane should cross the head.</source>
        <translation>视线的起点，也是判断它是否在水下的位置。红色平面应穿过头部。</translation>
    </message>
    <message>
        <source>Add attribute</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Base values of the game&apos;s attributes.</source>
        <translation>游戏中各属性的基础值。</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Max health</source>
        <translation>最大生命值</translation>
    </message>
    <message>
        <source>Its full health. Two points make a heart.</source>
        <translation>生命值上限。两点为一颗心。</translation>
    </message>
    <message>
        <source>Movement speed</source>
        <translation>移动速度</translation>
    </message>
    <message>
        <source>Flying speed</source>
        <translation>飞行速度</translation>
    </message>
    <message>
        <source>Attack damage</source>
        <translation>攻击伤害</translation>
    </message>
    <message>
        <source>Attack knockback</source>
        <translation>攻击击退</translation>
    </message>
    <message>
        <source>Attack speed</source>
        <translation>攻击速度</translation>
    </message>
    <message>
        <source>Follow range</source>
        <translation>跟随距离</translation>
    </message>
    <message>
        <source>Knockback resistance</source>
        <translation>击退抗性</translation>
    </message>
    <message>
        <source>The share of knockback that it shrugs off.</source>
        <translation>可抵消的击退比例。</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>护甲值</translation>
    </message>
    <message>
        <source>Reduces the damage it takes. A full diamond set gives 20.</source>
        <translation>减少受到的伤害。全套钻石盔甲为 20。</translation>
    </message>
    <message>
        <source>Armour toughness</source>
        <translation>盔甲韧性</translation>
    </message>
    <message>
        <source>Keeps its armour effective against heavy hits.</source>
        <translation>使护甲在面对重击时依然有效。</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>步高</translation>
    </message>
    <message>
        <source>Safe fall</source>
        <translation>安全摔落高度</translation>
    </message>
    <message>
        <source>How far it can fall unhurt.</source>
        <translation>从多高处摔落不会受伤。</translation>
    </message>
    <message>
        <source>Fall damage</source>
        <translation>摔落伤害</translation>
    </message>
    <message>
        <source>Multiplies the damage from falling.</source>
        <translation>摔落伤害的倍率。</translation>
    </message>
    <message>
        <source>Jump strength</source>
        <translation>跳跃力度</translation>
    </message>
    <message>
        <source>Its upward speed at the start of a jump.</source>
        <translation>起跳时向上的速度。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>How fast it gains downward speed.</source>
        <translation>下落速度增加的快慢。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Multiplies its hitbox, eye height and model, on top of the growth scales.</source>
        <translation>在成长缩放的基础上，再缩放碰撞箱、眼睛高度和模型。</translation>
    </message>
    <message>
        <source>Rough ground speed</source>
        <translation>崎岖地面速度</translation>
    </message>
    <message>
        <source>How much of the slowing by blocks such as soul sand it ignores.</source>
        <translation>可在多大程度上无视灵魂沙等方块的减速效果。</translation>
    </message>
    <message>
        <source>Wading speed</source>
        <translation>涉水速度</translation>
    </message>
    <message>
        <source>How much of the slowing by water it ignores.</source>
        <translation>可在多大程度上无视水的减速效果。</translation>
    </message>
    <message>
        <source>Breath bonus</source>
        <translation>额外氧气</translation>
    </message>
    <message>
        <source>Makes its air last longer under water.</source>
        <translation>让它在水下憋气更久。</translation>
    </message>
    <message>
        <source>Burning time</source>
        <translation>着火时间</translation>
    </message>
    <message>
        <source>Multiplies how long it stays on fire.</source>
        <translation>着火持续时间的倍率。</translation>
    </message>
    <message>
        <source>Blast resistance</source>
        <translation>爆炸击退抗性</translation>
    </message>
    <message>
        <source>The share of an explosion&apos;s knockback that it shrugs off.</source>
        <translation>可抵消的爆炸击退比例。</translation>
    </message>
    <message>
        <source>Max absorption</source>
        <translation>最大伤害吸收值</translation>
    </message>
    <message>
        <source>The most extra, golden health that it can hold.</source>
        <translation>可拥有的额外金色生命值上限。</translation>
    </message>
    <message>
        <source>Tempt range</source>
        <translation>引诱范围</translation>
    </message>
    <message>
        <source>How far away it notices held food.</source>
        <translation>能在多远处注意到玩家手持的食物。</translation>
    </message>
    <message>
        <source>Camera distance</source>
        <translation>镜头距离</translation>
    </message>
    <message>
        <source>Locator range</source>
        <translation>定位范围</translation>
    </message>
    <message>
        <source>How far away it shows on the locator bar.</source>
        <translation>在多远的距离内会显示在定位栏上。</translation>
    </message>
    <message>
        <source>Interaction range</source>
        <translation>交互距离</translation>
    </message>
    <message>
        <source>How far it reaches toward other entities.</source>
        <translation>能触及多远处的其他实体。</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>Multiplies how much the air slows it.</source>
        <translation>空气减速效果的倍率。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦力</translation>
    </message>
    <message>
        <source>Multiplies how much the ground slows it.</source>
        <translation>地面减速效果的倍率。</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps when it rebounds.</source>
        <translation>反弹时保留的速度比例。</translation>
    </message>
    <message>
        <source>Name tag range</source>
        <translation>名称标签可见距离</translation>
    </message>
    <message>
        <source>How far away its name can be read.</source>
        <translation>在多远的距离内能看到它的名称。</translation>
    </message>
    <message>
        <source>Score range</source>
        <translation>分数可见距离</translation>
    </message>
    <message>
        <source>How far away the score under its name can be read.</source>
        <translation>在多远的距离内能看到其名称下方的分数。</translation>
    </message>
    <message>
        <source>Its size when young and when grown.</source>
        <translation>幼年和成年时的大小。</translation>
    </message>
    <message>
        <source>Baby scale</source>
        <translation>幼年缩放</translation>
    </message>
    <message>
        <source>Multiplies a baby&apos;s hitbox, eye height and model. The adult scale plays no part.</source>
        <translation>幼体碰撞箱、眼睛高度和模型的倍率。与成年缩放无关。</translation>
    </message>
    <message>
        <source>Adult scale</source>
        <translation>成年缩放</translation>
    </message>
    <message>
        <source>Multiplies an adult&apos;s hitbox, eye height and model.</source>
        <translation>成年个体碰撞箱、眼睛高度和模型的倍率。</translation>
    </message>
    <message>
        <source>What it does. It needs a profile, components, or both.</source>
        <translation>它会做什么。需要预设、组件，或两者兼有。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>A ready-made set of components.</source>
        <translation>一套现成的组件。</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>被动型</translation>
    </message>
    <message>
        <source>Defensive herbivore</source>
        <translation>防御型食草动物</translation>
    </message>
    <message>
        <source>Grazes, and charges attackers, armed players and monsters.</source>
        <translation>会吃草，并冲撞攻击者、持有武器的玩家和怪物。</translation>
    </message>
    <message>
        <source>Skittish herbivore</source>
        <translation>胆小型食草动物</translation>
    </message>
    <message>
        <source>Grazes in a herd and bolts from players and predators.</source>
        <translation>成群吃草，遇到玩家和掠食者便逃开。</translation>
    </message>
    <message>
        <source>Armoured herbivore</source>
        <translation>重甲型食草动物</translation>
    </message>
    <message>
        <source>A slow herd animal that stands its ground.</source>
        <translation>行动缓慢、遇敌不退的群居动物。</translation>
    </message>
    <message>
        <source>Sauropod browser</source>
        <translation>蜥脚类食叶动物</translation>
    </message>
    <message>
        <source>A giant that eats from trees and only fights back.</source>
        <translation>以树叶为食的庞然大物，只会反击。</translation>
    </message>
    <message>
        <source>Pack predator</source>
        <translation>群猎掠食者</translation>
    </message>
    <message>
        <source>Apex predator</source>
        <translation>顶级掠食者</translation>
    </message>
    <message>
        <source>Aquatic predator</source>
        <translation>水生掠食者</translation>
    </message>
    <message>
        <source>Peaceful flyer</source>
        <translation>温和的飞行动物</translation>
    </message>
    <message>
        <source>Flies about, breeds, and flees when hurt.</source>
        <translation>四处飞行、繁殖，受伤时逃跑。</translation>
    </message>
    <message>
        <source>Flying predator</source>
        <translation>飞行掠食者</translation>
    </message>
    <message>
        <source>Circles its prey and dives on it once hungry.</source>
        <translation>饥饿时在猎物上空盘旋并俯冲攻击。</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Add component</source>
        <translation>添加组件</translation>
    </message>
    <message>
        <source>Each is one thing that it does. One that the profile also has replaces the profile&apos;s as a whole.</source>
        <translation>每个组件对应一种行为。若预设中也有该组件，则整个替换预设中的组件。</translation>
    </message>
    <message>
        <source>A component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Which component this is.</source>
        <translation>这是哪种组件。</translation>
    </message>
    <message>
        <source>Stay afloat</source>
        <translation>漂浮</translation>
    </message>
    <message>
        <source>Keeps its head above water. Skipped on aquatic creatures.</source>
        <translation>使头部保持在水面之上。水生生物会跳过此项。</translation>
    </message>
    <message>
        <source>Find water</source>
        <translation>寻找水源</translation>
    </message>
    <message>
        <source>Makes for the nearest water when it is stranded.</source>
        <translation>搁浅时前往最近的水域。</translation>
    </message>
    <message>
        <source>Panic</source>
        <translation>惊慌</translation>
    </message>
    <message>
        <source>Runs about after it is hurt.</source>
        <translation>受伤后四处乱跑。</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>躲避</translation>
    </message>
    <message>
        <source>Keeps away from strangers who are not sneaking, and from adult hunters.</source>
        <translation>远离未潜行的陌生人和成年捕猎者。</translation>
    </message>
    <message>
        <source>Retreat speed</source>
        <translation>撤退速度</translation>
    </message>
    <message>
        <source>Sprint speed</source>
        <translation>疾跑速度</translation>
    </message>
    <message>
        <source>Alarm range</source>
        <translation>警戒范围</translation>
    </message>
    <message>
        <source>How near a threat may come before it leaves.</source>
        <translation>威胁靠近到多近时它会离开。</translation>
    </message>
    <message>
        <source>From players</source>
        <translation>躲避玩家</translation>
    </message>
    <message>
        <source>From predators</source>
        <translation>躲避掠食者</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>游荡</translation>
    </message>
    <message>
        <source>Strolls about, or swims about if it is aquatic.</source>
        <translation>四处漫步；水生生物则四处游动。</translation>
    </message>
    <message>
        <source>Avoids water</source>
        <translation>避水</translation>
    </message>
    <message>
        <source>Chooses dry places to stroll to.</source>
        <translation>选择干燥的地方漫步。</translation>
    </message>
    <message>
        <source>Stroll rarity</source>
        <translation>漫步稀有度</translation>
    </message>
    <message>
        <source>Sets off with odds of one in this many. Larger is lazier.</source>
        <translation>以此值分之一的概率动身。值越大越懒。</translation>
    </message>
    <message>
        <source>Swim about</source>
        <translation>四处游动</translation>
    </message>
    <message>
        <source>Roams through the water.</source>
        <translation>在水中漫游。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The usual wait between swims. 0 acts as 1.</source>
        <translation>两次游动之间通常的等待时间。0 等同于 1。</translation>
    </message>
    <message>
        <source>Fly about</source>
        <translation>四处飞行</translation>
    </message>
    <message>
        <source>Flight range</source>
        <translation>飞行范围</translation>
    </message>
    <message>
        <source>How far away it picks the next place to fly to.</source>
        <translation>在多远的范围内选择下一个飞行目的地。</translation>
    </message>
    <message>
        <source>Climb range</source>
        <translation>升降范围</translation>
    </message>
    <message>
        <source>How far up or down it picks the next place to fly to.</source>
        <translation>在上下多大的范围内选择下一个飞行目的地。</translation>
    </message>
    <message>
        <source>Lowest altitude</source>
        <translation>最低高度</translation>
    </message>
    <message>
        <source>Measured from the terrain below it.</source>
        <translation>从下方地形算起。</translation>
    </message>
    <message>
        <source>Highest altitude</source>
        <translation>最高高度</translation>
    </message>
    <message>
        <source>Measured from the terrain below it. Must not be under the lowest.</source>
        <translation>从下方地形算起。不得低于最低高度。</translation>
    </message>
    <message>
        <source>Flight rarity</source>
        <translation>飞行稀有度</translation>
    </message>
    <message>
        <source>Watch players</source>
        <translation>注视玩家</translation>
    </message>
    <message>
        <source>Turns its head toward a player nearby.</source>
        <translation>转头看向附近的玩家。</translation>
    </message>
    <message>
        <source>Watching range</source>
        <translation>注视范围</translation>
    </message>
    <message>
        <source>How near a player must be.</source>
        <translation>玩家需要靠得多近。</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>可能性</translation>
    </message>
    <message>
        <source>The chance, from 0 to 1, that it starts watching at each check.</source>
        <translation>每次检查时开始注视的概率，范围为 0 到 1。</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>环顾四周</translation>
    </message>
    <message>
        <source>Glances about while it is idle.</source>
        <translation>空闲时四处张望。</translation>
    </message>
    <message>
        <source>Breed</source>
        <translation>繁殖</translation>
    </message>
    <message>
        <source>Seeks a fed mate of its own species. Needs a diet.</source>
        <translation>寻找已被喂食的同种配偶。需要设置食性。</translation>
    </message>
    <message>
        <source>Follow food</source>
        <translation>跟随食物</translation>
    </message>
    <message>
        <source>Follows a player who holds its food. Skipped without a diet.</source>
        <translation>跟随手持其食物的玩家。没有食性时会跳过。</translation>
    </message>
    <message>
        <source>Easily scared</source>
        <translation>易受惊</translation>
    </message>
    <message>
        <source>Gives up when the player moves suddenly.</source>
        <translation>玩家突然移动时会放弃跟随。</translation>
    </message>
    <message>
        <source>Follow a parent</source>
        <translation>跟随亲代</translation>
    </message>
    <message>
        <source>Keep to the herd</source>
        <translation>跟随群体</translation>
    </message>
    <message>
        <source>Search range</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>How far away it notices its kin.</source>
        <translation>能在多远处发现同类。</translation>
    </message>
    <message>
        <source>Rejoins beyond</source>
        <translation>归群距离</translation>
    </message>
    <message>
        <source>It goes to kin that are farther than this.</source>
        <translation>与同类的距离超过此值时，它会向其靠拢。</translation>
    </message>
    <message>
        <source>Stops within</source>
        <translation>停止距离</translation>
    </message>
    <message>
        <source>It stops once it is this close.</source>
        <translation>靠近到此距离时停下。</translation>
    </message>
    <message>
        <source>Graze</source>
        <translation>吃草</translation>
    </message>
    <message>
        <source>Browse leaves</source>
        <translation>吃树叶</translation>
    </message>
    <message>
        <source>Feeds from leaves, and leaves them standing.</source>
        <translation>以树叶为食，但不会破坏树叶。</translation>
    </message>
    <message>
        <source>How far to the sides it looks for leaves.</source>
        <translation>在水平方向多远的范围内寻找树叶。</translation>
    </message>
    <message>
        <source>Lowest leaves</source>
        <translation>树叶最低高度</translation>
    </message>
    <message>
        <source>Measured up from its feet.</source>
        <translation>从脚底向上算起。</translation>
    </message>
    <message>
        <source>Highest leaves</source>
        <translation>树叶最高高度</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>触及距离</translation>
    </message>
    <message>
        <source>How close it must come to eat.</source>
        <translation>需要靠多近才能进食。</translation>
    </message>
    <message>
        <source>Melee attack</source>
        <translation>近战攻击</translation>
    </message>
    <message>
        <source>Walks up to its target and strikes.</source>
        <translation>走向目标并攻击。</translation>
    </message>
    <message>
        <source>Charge attack</source>
        <translation>冲撞攻击</translation>
    </message>
    <message>
        <source>Plays its alert sound and sprints at its target.</source>
        <translation>播放警戒音效并冲向目标。</translation>
    </message>
    <message>
        <source>Roar and charge</source>
        <translation>咆哮并冲撞</translation>
    </message>
    <message>
        <source>Roars at its target, then charges.</source>
        <translation>先向目标咆哮，再发起冲撞。</translation>
    </message>
    <message>
        <source>Roars for</source>
        <translation>咆哮时长</translation>
    </message>
    <message>
        <source>Between roars</source>
        <translation>咆哮间隔</translation>
    </message>
    <message>
        <source>Circle the target</source>
        <translation>绕目标盘旋</translation>
    </message>
    <message>
        <source>A flying adult wheels above its target, then dives. It needs an attack to do harm.</source>
        <translation>飞行的成年个体在目标上空盘旋，然后俯冲。需要有攻击行为才能造成伤害。</translation>
    </message>
    <message>
        <source>Circle radius</source>
        <translation>盘旋半径</translation>
    </message>
    <message>
        <source>How wide it circles.</source>
        <translation>盘旋的范围有多大。</translation>
    </message>
    <message>
        <source>Circling height</source>
        <translation>盘旋高度</translation>
    </message>
    <message>
        <source>How far above the target it circles.</source>
        <translation>在目标上方多高处盘旋。</translation>
    </message>
    <message>
        <source>Dives after</source>
        <translation>俯冲等待时间</translation>
    </message>
    <message>
        <source>How long it circles first.</source>
        <translation>俯冲前盘旋多久。</translation>
    </message>
    <message>
        <source>Fight back</source>
        <translation>反击</translation>
    </message>
    <message>
        <source>Targets whatever hurt it.</source>
        <translation>以伤害它的对象为目标。</translation>
    </message>
    <message>
        <source>Calls for help</source>
        <translation>呼唤同伴</translation>
    </message>
    <message>
        <source>Guard territory</source>
        <translation>守卫领地</translation>
    </message>
    <message>
        <source>Targets players who come close, but never its owner.</source>
        <translation>以靠近的玩家为目标，但绝不攻击主人。</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>领地</translation>
    </message>
    <message>
        <source>Only armed players</source>
        <translation>仅限持有武器的玩家</translation>
    </message>
    <message>
        <source>Hunt swimmers</source>
        <translation>捕猎水生生物</translation>
    </message>
    <message>
        <source>Hunts players</source>
        <translation>捕猎玩家</translation>
    </message>
    <message>
        <source>Players count as prey.</source>
        <translation>玩家也算猎物。</translation>
    </message>
    <message>
        <source>Hunts water life</source>
        <translation>捕猎水生动物</translation>
    </message>
    <message>
        <source>Only prey in water</source>
        <translation>仅限水中的猎物</translation>
    </message>
    <message>
        <source>Leaves alone what is out of the water.</source>
        <translation>不理会水外的生物。</translation>
    </message>
    <message>
        <source>Hunt animals</source>
        <translation>捕猎动物</translation>
    </message>
    <message>
        <source>Hunt monsters</source>
        <translation>捕猎怪物</translation>
    </message>
    <message>
        <source>Targets hostile mobs.</source>
        <translation>以敌对生物为目标。</translation>
    </message>
    <message>
        <source>What it can be fed.</source>
        <translation>可以喂它什么。</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>What tempts it, feeds it and makes it breed.</source>
        <translation>用于引诱、喂养它并使它繁殖的东西。</translation>
    </message>
    <message>
        <source>These items</source>
        <translation>指定物品</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>添加物品</translation>
    </message>
    <message>
        <source>Any of the listed items.</source>
        <translation>所列物品中的任意一种。</translation>
    </message>
    <message>
        <source>An item that it eats.</source>
        <translation>它会吃的物品。</translation>
    </message>
    <message>
        <source>An item tag</source>
        <translation>物品标签</translation>
    </message>
    <message>
        <source>Any item in this tag.</source>
        <translation>此标签中的任意物品。</translation>
    </message>
    <message>
        <source>How players come by it. Live creatures never spawn by themselves.</source>
        <translation>玩家获得它的途径。活体生物绝不会自然生成。</translation>
    </message>
    <message>
        <source>Fossil biomes</source>
        <translation>化石生物群系</translation>
    </message>
    <message>
        <source>A biome tag: where its fossils are found.</source>
        <translation>生物群系标签：可以找到其化石的地方。</translation>
    </message>
    <message>
        <source>Hatches after</source>
        <translation>孵化时间</translation>
    </message>
    <message>
        <source>How long its egg takes.</source>
        <translation>它的蛋需要多久孵化。</translation>
    </message>
    <message>
        <source>A meter that starts full and falls. It decides when a hunter looks for prey.</source>
        <translation>从满值开始逐渐下降的数值，决定捕猎者何时寻找猎物。</translation>
    </message>
    <message>
        <source>Full meter</source>
        <translation>饥饿值上限</translation>
    </message>
    <message>
        <source>Where the meter starts. Low means hungry.</source>
        <translation>饥饿值的初始值。数值越低越饿。</translation>
    </message>
    <message>
        <source>Loses a point every</source>
        <translation>每下降一点的间隔</translation>
    </message>
    <message>
        <source>How fast the meter falls.</source>
        <translation>饥饿值下降的快慢。</translation>
    </message>
    <message>
        <source>Hungry at or below</source>
        <translation>饥饿阈值</translation>
    </message>
    <message>
        <source>From here down, components that wait for hunger pick prey.</source>
        <translation>不高于此值时，需要饥饿才运行的组件会选择猎物。</translation>
    </message>
    <message>
        <source>Sated at or above</source>
        <translation>饱腹阈值</translation>
    </message>
    <message>
        <source>Feeding restores</source>
        <translation>喂食恢复</translation>
    </message>
    <message>
        <source>A kill restores</source>
        <translation>击杀恢复</translation>
    </message>
    <message>
        <source>Starving damage</source>
        <translation>挨饿伤害</translation>
    </message>
    <message>
        <source>The harm it takes with an empty meter. 0 means that it never starves.</source>
        <translation>饥饿值耗尽时受到的伤害。0 表示永不因挨饿受伤。</translation>
    </message>
    <message>
        <source>Starves every</source>
        <translation>挨饿伤害间隔</translation>
    </message>
    <message>
        <source>The time between hits with an empty meter.</source>
        <translation>饥饿值耗尽时两次伤害之间的时间。</translation>
    </message>
    <message>
        <source>Played now and then.</source>
        <translation>不时播放。</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>Played when it takes damage.</source>
        <translation>受到伤害时播放。</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Played when it dies.</source>
        <translation>死亡时播放。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Played as it walks. Without one, the block&apos;s own step sound plays.</source>
        <translation>行走时播放。未设置则播放方块自身的脚步声。</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>警戒</translation>
    </message>
    <message>
        <source>Idle sound every</source>
        <translation>空闲音效间隔</translation>
    </message>
    <message>
        <source>Add variant</source>
        <translation>添加变种</translation>
    </message>
    <message>
        <source>A variant</source>
        <translation>变种</translation>
    </message>
    <message>
        <source>The resource pack finds the skin by this name, or by its place in the list.</source>
        <translation>资源包通过此名称或它在列表中的位置查找皮肤。</translation>
    </message>
    <message>
        <source>Breathes</source>
        <translation>呼吸</translation>
    </message>
    <message>
        <source>Where it runs out of breath.</source>
        <translation>决定它在哪里会窒息。</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>Drowns under water.</source>
        <translation>在水下会溺水。</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Dries out on land.</source>
        <translation>在陆地上会脱水。</translation>
    </message>
    <message>
        <source>Air and water</source>
        <translation>空气和水</translation>
    </message>
    <message>
        <source>Never runs out of breath.</source>
        <translation>永远不会窒息。</translation>
    </message>
    <message>
        <source>What keeps it comfortable, so that it heals and breeds.</source>
        <translation>使它保持舒适的条件，舒适时才会恢复生命和繁殖。</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>气候</translation>
    </message>
    <message>
        <source>Judged by the base temperature of the biome that it stands in.</source>
        <translation>根据所在生物群系的基础温度判断。</translation>
    </message>
    <message>
        <source>Any climate</source>
        <translation>任何气候</translation>
    </message>
    <message>
        <source>Content everywhere.</source>
        <translation>在哪里都能安居。</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>寒冷</translation>
    </message>
    <message>
        <source>Happy up to a temperature of 0.5.</source>
        <translation>温度不高于 0.5 时感到愉快。</translation>
    </message>
    <message>
        <source>Temperate</source>
        <translation>温和</translation>
    </message>
    <message>
        <source>Content from 0 to 1.5.</source>
        <translation>温度在 0 到 1.5 之间时能安居。</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>温暖</translation>
    </message>
    <message>
        <source>Happy from a temperature of 0.7.</source>
        <translation>温度不低于 0.7 时感到愉快。</translation>
    </message>
    <message>
        <source>How many of its kind it wants within 24 blocks.</source>
        <translation>它希望 24 格内有多少同类。</translation>
    </message>
    <message>
        <source>Solitary</source>
        <translation>独居</translation>
    </message>
    <message>
        <source>An adult dislikes any other.</source>
        <translation>成年个体排斥任何同类。</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>成对</translation>
    </message>
    <message>
        <source>Wants exactly one other.</source>
        <translation>希望恰好有一个同伴。</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>群居</translation>
    </message>
    <message>
        <source>Wants a group of the size below.</source>
        <translation>希望群体达到下方设置的规模。</translation>
    </message>
    <message>
        <source>Smallest herd</source>
        <translation>最小群体规模</translation>
    </message>
    <message>
        <source>creatures</source>
        <translation>只</translation>
    </message>
    <message>
        <source>Counting itself.</source>
        <translation>包括自身。</translation>
    </message>
    <message>
        <source>Largest herd</source>
        <translation>最大群体规模</translation>
    </message>
    <message>
        <source>Counting itself. Must not be under the smallest.</source>
        <translation>包括自身。不得小于最小规模。</translation>
    </message>
    <message>
        <source>Pen space</source>
        <translation>围栏空间</translation>
    </message>
    <message>
        <source>What a rider can make it do.</source>
        <translation>骑乘者可以让它做什么。</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>What the rider&apos;s ability key does.</source>
        <translation>骑乘者按下能力键时的效果。</translation>
    </message>
    <message>
        <source>No ability</source>
        <translation>无能力</translation>
    </message>
    <message>
        <source>The key does nothing.</source>
        <translation>按键没有效果。</translation>
    </message>
    <message>
        <source>Roar</source>
        <translation>咆哮</translation>
    </message>
    <message>
        <source>Weakens and slows the monsters around.</source>
        <translation>使周围的怪物虚弱并减速。</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>冲撞</translation>
    </message>
    <message>
        <source>Lunges, and throws back what is ahead.</source>
        <translation>向前猛冲，击飞前方的目标。</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>撕咬</translation>
    </message>
    <message>
        <source>Bites the nearest thing ahead.</source>
        <translation>撕咬前方最近的目标。</translation>
    </message>
    <message>
        <source>Tail sweep</source>
        <translation>扫尾</translation>
    </message>
    <message>
        <source>Hits everything beside and behind it.</source>
        <translation>攻击两侧和身后的所有目标。</translation>
    </message>
    <message>
        <source>Stomp</source>
        <translation>践踏</translation>
    </message>
    <message>
        <source>Hits everything on the ground around it.</source>
        <translation>攻击周围地面上的所有目标。</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>猛扑</translation>
    </message>
    <message>
        <source>Leaps, and strikes what it lands on.</source>
        <translation>跃起并攻击落点处的目标。</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>俯冲</translation>
    </message>
    <message>
        <source>A flyer swoops; any other rams ahead.</source>
        <translation>飞行动物会俯冲；其他生物则向前猛撞。</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>冷却时间</translation>
    </message>
    <message>
        <source>The wait between uses.</source>
        <translation>两次使用之间的等待时间。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>威力</translation>
    </message>
    <message>
        <source>Multiplies the ability&apos;s damage and thrust, and the reach of a roar.</source>
        <translation>该能力的伤害、冲力以及咆哮范围的倍率。</translation>
    </message>
    <message>
        <source>Can be ridden</source>
        <translation>可骑乘</translation>
    </message>
    <message>
        <source>Makes it a cross of two species.</source>
        <translation>使它成为两个物种的杂交种。</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>亲本</translation>
    </message>
    <message>
        <source>Add parent</source>
        <translation>添加亲本</translation>
    </message>
    <message>
        <source>Two different species. A hybrid is made from their genomes, has no fossils and is sterile.</source>
        <translation>两个不同的物种。杂交种由它们的基因组制成，没有化石且不育。</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>One of the two species that it is made from.</source>
        <translation>构成它的两个物种之一。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Component groups</source>
        <translation>组件组</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Spawn rules</source>
        <translation>生成规则</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>战利品</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The game version whose rules the file follows. Raising it can change its meaning.</source>
        <translation>此文件遵循哪个游戏版本的规则。提高版本可能改变文件的含义。</translation>
    </message>
    <message>
        <source>Absorption</source>
        <translation>伤害吸收</translation>
    </message>
    <message>
        <source>Accepted items</source>
        <translation>接受的物品</translation>
    </message>
    <message>
        <source>Active time</source>
        <translation>活动时间</translation>
    </message>
    <message>
        <source>Add items</source>
        <translation>添加物品</translation>
    </message>
    <message>
        <source>Add entry</source>
        <translation>添加条目</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Single entry</source>
        <translation>单个条目</translation>
    </message>
    <message>
        <source>Riders</source>
        <translation>骑乘者</translation>
    </message>
    <message>
        <source>Spawns it with a rider.</source>
        <translation>生成时带有骑乘者。</translation>
    </message>
    <message>
        <source>Add rider</source>
        <translation>添加骑乘者</translation>
    </message>
    <message>
        <source>Admire</source>
        <translation>端详</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Cooldown after being attacked</source>
        <translation>受攻击后的冷却时间</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Admire item</source>
        <translation>端详物品</translation>
    </message>
    <message>
        <source>Affected by griefing rule</source>
        <translation>受生物破坏规则影响</translation>
    </message>
    <message>
        <source>How long it is a baby.</source>
        <translation>幼年期持续多久。</translation>
    </message>
    <message>
        <source>Grow up</source>
        <translation>长大</translation>
    </message>
    <message>
        <source>Fired when it has grown. That event should swap its groups.</source>
        <translation>长大后触发。该事件应切换它的组件组。</translation>
    </message>
    <message>
        <source>Another form</source>
        <translation>其他形式</translation>
    </message>
    <message>
        <source>Feed items</source>
        <translation>喂食物品</translation>
    </message>
    <message>
        <source>Food that makes it grow sooner.</source>
        <translation>能让它更快长大的食物。</translation>
    </message>
    <message>
        <source>Drop items</source>
        <translation>掉落物品</translation>
    </message>
    <message>
        <source>What it drops on growing up.</source>
        <translation>长大时掉落的东西。</translation>
    </message>
    <message>
        <source>Pause growth items</source>
        <translation>暂停成长的物品</translation>
    </message>
    <message>
        <source>Food that keeps it a baby.</source>
        <translation>让它保持幼年的食物。</translation>
    </message>
    <message>
        <source>Reset growth items</source>
        <translation>重置成长的物品</translation>
    </message>
    <message>
        <source>Food that starts its growth anew.</source>
        <translation>让它重新开始成长的食物。</translation>
    </message>
    <message>
        <source>Pause growth</source>
        <translation>暂停成长</translation>
    </message>
    <message>
        <source>Reset growth</source>
        <translation>重置成长</translation>
    </message>
    <message>
        <source>Interact filters</source>
        <translation>交互过滤器</translation>
    </message>
    <message>
        <source>Makes a baby grow up. It belongs in the baby&apos;s group.</source>
        <translation>让幼体长大。应放在幼体的组件组中。</translation>
    </message>
    <message>
        <source>Ageable</source>
        <translation>可成长</translation>
    </message>
    <message>
        <source>Air drag modifier</source>
        <translation>空气阻力修正</translation>
    </message>
    <message>
        <source>Allele range</source>
        <translation>等位基因范围</translation>
    </message>
    <message>
        <source>Shortest wait</source>
        <translation>最短等待时间</translation>
    </message>
    <message>
        <source>The least time between sounds.</source>
        <translation>两次发声之间的最短时间。</translation>
    </message>
    <message>
        <source>Random extra wait</source>
        <translation>随机额外等待时间</translation>
    </message>
    <message>
        <source>Up to this much is added.</source>
        <translation>最多额外增加这么久。</translation>
    </message>
    <message>
        <source>Event name</source>
        <translation>事件名称</translation>
    </message>
    <message>
        <source>The sound event to play.</source>
        <translation>要播放的声音事件。</translation>
    </message>
    <message>
        <source>Event names</source>
        <translation>事件名称</translation>
    </message>
    <message>
        <source>How often it makes its idle sound.</source>
        <translation>多久发出一次空闲音效。</translation>
    </message>
    <message>
        <source>Ambient sound interval</source>
        <translation>环境音效间隔</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Amplifier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Anger decrement interval</source>
        <translation>愤怒值衰减间隔</translation>
    </message>
    <message>
        <source>Default annoyingness</source>
        <translation>默认激怒值</translation>
    </message>
    <message>
        <source>Duration delta</source>
        <translation>持续时间浮动</translation>
    </message>
    <message>
        <source>On increase sounds</source>
        <translation>增加时的音效</translation>
    </message>
    <message>
        <source>Angry boost</source>
        <translation>愤怒增幅</translation>
    </message>
    <message>
        <source>Angry threshold</source>
        <translation>愤怒阈值</translation>
    </message>
    <message>
        <source>Max anger</source>
        <translation>最大愤怒值</translation>
    </message>
    <message>
        <source>Nuisance filter</source>
        <translation>滋扰过滤器</translation>
    </message>
    <message>
        <source>Remove targets below angry threshold</source>
        <translation>移除低于愤怒阈值的目标</translation>
    </message>
    <message>
        <source>Default projectile annoyingness</source>
        <translation>默认弹射物激怒值</translation>
    </message>
    <message>
        <source>Anger level</source>
        <translation>愤怒等级</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Angle of view horizontal</source>
        <translation>水平视野角度</translation>
    </message>
    <message>
        <source>Angle of view vertical</source>
        <translation>垂直视野角度</translation>
    </message>
    <message>
        <source>Angry sound</source>
        <translation>愤怒音效</translation>
    </message>
    <message>
        <source>Broadcast anger on being attacked</source>
        <translation>受攻击时广播愤怒</translation>
    </message>
    <message>
        <source>Broadcast anger when dying</source>
        <translation>死亡时广播愤怒</translation>
    </message>
    <message>
        <source>Broadcast range</source>
        <translation>广播范围</translation>
    </message>
    <message>
        <source>Broadcast anger</source>
        <translation>广播愤怒</translation>
    </message>
    <message>
        <source>Keeps it angry for a while, and can rouse its neighbours.</source>
        <translation>使它愤怒一段时间，并可激怒附近的同伴。</translation>
    </message>
    <message>
        <source>Angry</source>
        <translation>愤怒</translation>
    </message>
    <message>
        <source>Break time</source>
        <translation>破坏时间</translation>
    </message>
    <message>
        <source>Min difficulty</source>
        <translation>最低难度</translation>
    </message>
    <message>
        <source>Annotation: Break door</source>
        <translation>标注：破门</translation>
    </message>
    <message>
        <source>Annotation: Open door</source>
        <translation>标注：开门</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Apply knockback rules</source>
        <translation>应用击退规则</translation>
    </message>
    <message>
        <source>Damage per tick</source>
        <translation>每刻伤害</translation>
    </message>
    <message>
        <source>Damage range</source>
        <translation>伤害范围</translation>
    </message>
    <message>
        <source>Use self as damage source</source>
        <translation>以自身为伤害来源</translation>
    </message>
    <message>
        <source>Damage cooldown</source>
        <translation>伤害冷却时间</translation>
    </message>
    <message>
        <source>Death message override</source>
        <translation>覆盖死亡消息</translation>
    </message>
    <message>
        <source>Play attack sound</source>
        <translation>播放攻击音效</translation>
    </message>
    <message>
        <source>Hurts whatever comes near.</source>
        <translation>伤害任何靠近的对象。</translation>
    </message>
    <message>
        <source>Area attack</source>
        <translation>范围攻击</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Two points are one heart. A negative amount heals.</source>
        <translation>两点为一颗心。负值会治疗目标。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>An effect that each hit gives.</source>
        <translation>每次命中时施加的效果。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>无限</translation>
    </message>
    <message>
        <source>Without end</source>
        <translation>永不结束</translation>
    </message>
    <message>
        <source>Effect duration</source>
        <translation>效果持续时间</translation>
    </message>
    <message>
        <source>How long the effect lasts.</source>
        <translation>效果持续多久。</translation>
    </message>
    <message>
        <source>Effect amplifier</source>
        <translation>效果倍率</translation>
    </message>
    <message>
        <source>The effect&apos;s level, counted from 0.</source>
        <translation>效果的等级，从 0 算起。</translation>
    </message>
    <message>
        <source>What its melee hits do. It attacks only if a goal makes it.</source>
        <translation>近战命中的效果。只有在意向驱使下它才会攻击。</translation>
    </message>
    <message>
        <source>Attack cooldown complete event</source>
        <translation>攻击冷却完成事件</translation>
    </message>
    <message>
        <source>Attack cooldown time</source>
        <translation>攻击冷却时间</translation>
    </message>
    <message>
        <source>Attack cooldown</source>
        <translation>攻击冷却</translation>
    </message>
    <message>
        <source>Attack interval</source>
        <translation>攻击间隔</translation>
    </message>
    <message>
        <source>Attack interval min</source>
        <translation>最短攻击间隔</translation>
    </message>
    <message>
        <source>Attack once</source>
        <translation>仅攻击一次</translation>
    </message>
    <message>
        <source>Attack owner</source>
        <translation>攻击主人</translation>
    </message>
    <message>
        <source>Attack types</source>
        <translation>攻击类型</translation>
    </message>
    <message>
        <source>Avoid damage blocks</source>
        <translation>避开伤害性方块</translation>
    </message>
    <message>
        <source>Keeps paths off blocks that hurt.</source>
        <translation>寻路时避开会造成伤害的方块。</translation>
    </message>
    <message>
        <source>Avoid portals</source>
        <translation>避开传送门</translation>
    </message>
    <message>
        <source>Keeps paths out of portals.</source>
        <translation>寻路时避开传送门。</translation>
    </message>
    <message>
        <source>Avoid sun</source>
        <translation>避开阳光</translation>
    </message>
    <message>
        <source>Keeps paths in the shade.</source>
        <translation>寻路时只走阴凉处。</translation>
    </message>
    <message>
        <source>Avoid water</source>
        <translation>避水</translation>
    </message>
    <message>
        <source>Keeps paths out of water.</source>
        <translation>寻路时避开水。</translation>
    </message>
    <message>
        <source>Baby</source>
        <translation>幼体</translation>
    </message>
    <message>
        <source>Backwards movement modifier</source>
        <translation>后退移动修正</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>气球</translation>
    </message>
    <message>
        <source>Soft distance</source>
        <translation>弹性距离</translation>
    </message>
    <message>
        <source>Max distance</source>
        <translation>最大距离</translation>
    </message>
    <message>
        <source>On balloon</source>
        <translation>系上气球时</translation>
    </message>
    <message>
        <source>On unballoon</source>
        <translation>解开气球时</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Balloonable</source>
        <translation>可系气球</translation>
    </message>
    <message>
        <source>Barter table</source>
        <translation>以物易物表</translation>
    </message>
    <message>
        <source>Barter</source>
        <translation>以物易物</translation>
    </message>
    <message>
        <source>Base delay</source>
        <translation>基础延迟</translation>
    </message>
    <message>
        <source>Sound interval</source>
        <translation>音效间隔</translation>
    </message>
    <message>
        <source>Admire item sound</source>
        <translation>端详物品音效</translation>
    </message>
    <message>
        <source>On admire item start</source>
        <translation>开始端详物品时</translation>
    </message>
    <message>
        <source>On admire item stop</source>
        <translation>停止端详物品时</translation>
    </message>
    <message>
        <source>Goal: Admire item</source>
        <translation>意向：端详物品</translation>
    </message>
    <message>
        <source>Attack reach</source>
        <translation>攻击触及距离</translation>
    </message>
    <message>
        <source>Charge cooldown time</source>
        <translation>冲撞冷却时间</translation>
    </message>
    <message>
        <source>Charge overshoot distance</source>
        <translation>冲过目标的距离</translation>
    </message>
    <message>
        <source>Knockback force</source>
        <translation>击退力度</translation>
    </message>
    <message>
        <source>Max charge distance</source>
        <translation>最大冲撞距离</translation>
    </message>
    <message>
        <source>Goal: Aquatic charge attack</source>
        <translation>意向：水中冲撞攻击</translation>
    </message>
    <message>
        <source>On escape</source>
        <translation>逃脱时</translation>
    </message>
    <message>
        <source>Avoid block sound</source>
        <translation>躲避方块音效</translation>
    </message>
    <message>
        <source>Search height</source>
        <translation>搜索高度</translation>
    </message>
    <message>
        <source>Sprint speed modifier</source>
        <translation>疾跑速度修正</translation>
    </message>
    <message>
        <source>Target selection method</source>
        <translation>目标选择方式</translation>
    </message>
    <message>
        <source>Tick interval</source>
        <translation>间隔刻数</translation>
    </message>
    <message>
        <source>Walk speed modifier</source>
        <translation>行走速度修正</translation>
    </message>
    <message>
        <source>Goal: Avoid block</source>
        <translation>意向：躲避方块</translation>
    </message>
    <message>
        <source>Entity types</source>
        <translation>实体类型</translation>
    </message>
    <message>
        <source>What it fears.</source>
        <translation>它害怕什么。</translation>
    </message>
    <message>
        <source>How near they may come.</source>
        <translation>允许它们靠近到多近。</translation>
    </message>
    <message>
        <source>Max flee</source>
        <translation>最大逃跑距离</translation>
    </message>
    <message>
        <source>How far it runs.</source>
        <translation>它会逃多远。</translation>
    </message>
    <message>
        <source>Walk speed multiplier</source>
        <translation>行走速度倍率</translation>
    </message>
    <message>
        <source>Its speed while they are some way off.</source>
        <translation>对方较远时的速度。</translation>
    </message>
    <message>
        <source>Sprint speed multiplier</source>
        <translation>疾跑速度倍率</translation>
    </message>
    <message>
        <source>Its speed while they are close.</source>
        <translation>对方较近时的速度。</translation>
    </message>
    <message>
        <source>Avoid mob sound</source>
        <translation>躲避生物音效</translation>
    </message>
    <message>
        <source>Avoid target horizontal</source>
        <translation>躲避目标点水平距离</translation>
    </message>
    <message>
        <source>Avoid target Y</source>
        <translation>躲避目标点 Y 距离</translation>
    </message>
    <message>
        <source>Ignore visibility</source>
        <translation>忽略可见性</translation>
    </message>
    <message>
        <source>On escape event</source>
        <translation>逃脱时的事件</translation>
    </message>
    <message>
        <source>Probability per strength</source>
        <translation>每点强度的概率</translation>
    </message>
    <message>
        <source>Remove target</source>
        <translation>移除目标</translation>
    </message>
    <message>
        <source>River speed multiplier</source>
        <translation>河流速度倍率</translation>
    </message>
    <message>
        <source>Sprint distance</source>
        <translation>疾跑距离</translation>
    </message>
    <message>
        <source>Keeps away from some entities.</source>
        <translation>远离某些实体。</translation>
    </message>
    <message>
        <source>Goal: Avoid mob type</source>
        <translation>意向：躲避特定生物</translation>
    </message>
    <message>
        <source>Goal: Barter</source>
        <translation>意向：以物易物</translation>
    </message>
    <message>
        <source>Tilts its head at a player who holds food.</source>
        <translation>对手持食物的玩家歪头。</translation>
    </message>
    <message>
        <source>Goal: Beg</source>
        <translation>意向：乞食</translation>
    </message>
    <message>
        <source>Goal: Break door</source>
        <translation>意向：破门</translation>
    </message>
    <message>
        <source>Walks to a mate and breeds. It needs Breedable.</source>
        <translation>走向配偶并繁殖。需要“可繁殖”组件。</translation>
    </message>
    <message>
        <source>Goal: Breed</source>
        <translation>意向：繁殖</translation>
    </message>
    <message>
        <source>Celebration sound</source>
        <translation>庆祝音效</translation>
    </message>
    <message>
        <source>Jump interval</source>
        <translation>跳跃间隔</translation>
    </message>
    <message>
        <source>Goal: Celebrate</source>
        <translation>意向：庆祝</translation>
    </message>
    <message>
        <source>Fireworks interval</source>
        <translation>烟花间隔</translation>
    </message>
    <message>
        <source>Goal: Celebrate survive</source>
        <translation>意向：庆祝幸存</translation>
    </message>
    <message>
        <source>Min distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Sound event</source>
        <translation>声音事件</translation>
    </message>
    <message>
        <source>Success rate</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Rushes at its target through the air, as a vex does.</source>
        <translation>像恼鬼一样从空中冲向目标。</translation>
    </message>
    <message>
        <source>Goal: Charge attack</source>
        <translation>意向：冲撞攻击</translation>
    </message>
    <message>
        <source>Goal: Charge held item</source>
        <translation>意向：为手持物品蓄力</translation>
    </message>
    <message>
        <source>Angle change</source>
        <translation>角度变化</translation>
    </message>
    <message>
        <source>Goal radius</source>
        <translation>到达判定半径</translation>
    </message>
    <message>
        <source>Height above target range</source>
        <translation>高于目标的高度范围</translation>
    </message>
    <message>
        <source>Height adjustment chance</source>
        <translation>高度调整概率</translation>
    </message>
    <message>
        <source>Height offset range</source>
        <translation>高度偏移范围</translation>
    </message>
    <message>
        <source>Radius adjustment chance</source>
        <translation>半径调整概率</translation>
    </message>
    <message>
        <source>Radius change</source>
        <translation>半径变化</translation>
    </message>
    <message>
        <source>Radius range</source>
        <translation>半径范围</translation>
    </message>
    <message>
        <source>Height change chance</source>
        <translation>高度变化概率</translation>
    </message>
    <message>
        <source>Radius change chance</source>
        <translation>半径变化概率</translation>
    </message>
    <message>
        <source>Flies in circles, as a phantom does.</source>
        <translation>像幻翼一样盘旋飞行。</translation>
    </message>
    <message>
        <source>Goal: Circle around anchor</source>
        <translation>意向：绕锚点盘旋</translation>
    </message>
    <message>
        <source>Fractional rotation</source>
        <translation>分步旋转比例</translation>
    </message>
    <message>
        <source>Fractional rotation limit</source>
        <translation>分步旋转上限</translation>
    </message>
    <message>
        <source>Mount speed multiplier</source>
        <translation>坐骑速度倍率</translation>
    </message>
    <message>
        <source>Goal: Controlled by player</source>
        <translation>意向：受玩家控制</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Goal: Croak</source>
        <translation>意向：蛙鸣</translation>
    </message>
    <message>
        <source>Aggro sound</source>
        <translation>敌对音效</translation>
    </message>
    <message>
        <source>On defend start</source>
        <translation>开始保卫时</translation>
    </message>
    <message>
        <source>Sound chance</source>
        <translation>音效概率</translation>
    </message>
    <message>
        <source>Goal: Defend trusted target</source>
        <translation>意向：保卫信任的目标</translation>
    </message>
    <message>
        <source>Attack chance</source>
        <translation>攻击概率</translation>
    </message>
    <message>
        <source>Within radius</source>
        <translation>限定半径</translation>
    </message>
    <message>
        <source>Goal: Defend village target</source>
        <translation>意向：保卫村庄</translation>
    </message>
    <message>
        <source>Attack duration</source>
        <translation>攻击持续时间</translation>
    </message>
    <message>
        <source>Track target</source>
        <translation>追踪目标</translation>
    </message>
    <message>
        <source>Cooldown time</source>
        <translation>冷却时间</translation>
    </message>
    <message>
        <source>Winds up before it hits, to match an animation.</source>
        <translation>命中前先蓄势，以配合动画。</translation>
    </message>
    <message>
        <source>Goal: Delayed attack</source>
        <translation>意向：延迟攻击</translation>
    </message>
    <message>
        <source>Allow dig when named</source>
        <translation>命名后仍可钻地</translation>
    </message>
    <message>
        <source>Digs in daylight</source>
        <translation>白天钻地</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>空闲时间</translation>
    </message>
    <message>
        <source>Suspicion is disturbance</source>
        <translation>可疑动静算作干扰</translation>
    </message>
    <message>
        <source>Vibration is disturbance</source>
        <translation>振动算作干扰</translation>
    </message>
    <message>
        <source>Goal: Dig</source>
        <translation>意向：钻地</translation>
    </message>
    <message>
        <source>Goal: Door interact</source>
        <translation>意向：与门交互</translation>
    </message>
    <message>
        <source>Active speed</source>
        <translation>活动速度</translation>
    </message>
    <message>
        <source>Continue charge threshold time</source>
        <translation>继续冲撞的时间阈值</translation>
    </message>
    <message>
        <source>Goal: Dragon charge player</source>
        <translation>意向：末影龙冲撞玩家</translation>
    </message>
    <message>
        <source>Goal: Dragon death</source>
        <translation>意向：末影龙死亡</translation>
    </message>
    <message>
        <source>Flame time</source>
        <translation>喷吐时间</translation>
    </message>
    <message>
        <source>Ground flame count</source>
        <translation>地面喷吐次数</translation>
    </message>
    <message>
        <source>Roar time</source>
        <translation>咆哮时间</translation>
    </message>
    <message>
        <source>Smoke colour</source>
        <translation>烟雾颜色</translation>
    </message>
    <message>
        <source>Smoke radius</source>
        <translation>烟雾半径</translation>
    </message>
    <message>
        <source>Smoke time</source>
        <translation>烟雾时间</translation>
    </message>
    <message>
        <source>Goal: Dragon flaming</source>
        <translation>意向：末影龙喷吐龙息</translation>
    </message>
    <message>
        <source>Goal: Dragon holding pattern</source>
        <translation>意向：末影龙盘旋</translation>
    </message>
    <message>
        <source>Goal: Dragon landing</source>
        <translation>意向：末影龙降落</translation>
    </message>
    <message>
        <source>Goal: Dragon scanning</source>
        <translation>意向：末影龙搜寻</translation>
    </message>
    <message>
        <source>Fireball range</source>
        <translation>火球射程</translation>
    </message>
    <message>
        <source>Switch direction probability</source>
        <translation>改变方向的概率</translation>
    </message>
    <message>
        <source>Target in range and in view time</source>
        <translation>目标处于射程和视野内的时间</translation>
    </message>
    <message>
        <source>View angle</source>
        <translation>视野角度</translation>
    </message>
    <message>
        <source>Goal: Dragon strafe player</source>
        <translation>意向：末影龙扫射玩家</translation>
    </message>
    <message>
        <source>Goal: Dragon take-off</source>
        <translation>意向：末影龙起飞</translation>
    </message>
    <message>
        <source>Cooldown seconds</source>
        <translation>冷却秒数</translation>
    </message>
    <message>
        <source>Goal: Drink milk</source>
        <translation>意向：喝奶</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>药水</translation>
    </message>
    <message>
        <source>Speed modifier</source>
        <translation>速度修正</translation>
    </message>
    <message>
        <source>Goal: Drink potion</source>
        <translation>意向：喝药水</translation>
    </message>
    <message>
        <source>Drop item chance</source>
        <translation>掉落物品概率</translation>
    </message>
    <message>
        <source>Max head look at height</source>
        <translation>头部注视的最大高度</translation>
    </message>
    <message>
        <source>Minimum teleport distance</source>
        <translation>最小传送距离</translation>
    </message>
    <message>
        <source>Offering distance</source>
        <translation>赠送距离</translation>
    </message>
    <message>
        <source>On drop attempt</source>
        <translation>尝试掉落时</translation>
    </message>
    <message>
        <source>Seconds before pickup</source>
        <translation>可拾取前的秒数</translation>
    </message>
    <message>
        <source>Target range</source>
        <translation>目标范围</translation>
    </message>
    <message>
        <source>Teleport offset</source>
        <translation>传送偏移</translation>
    </message>
    <message>
        <source>Time of day range</source>
        <translation>时段范围</translation>
    </message>
    <message>
        <source>Goal: Drop item for</source>
        <translation>意向：赠送物品</translation>
    </message>
    <message>
        <source>Eat and replace block pairs</source>
        <translation>食用与替换的方块对</translation>
    </message>
    <message>
        <source>On eat</source>
        <translation>进食时</translation>
    </message>
    <message>
        <source>Success chance</source>
        <translation>成功概率</translation>
    </message>
    <message>
        <source>Time until eat</source>
        <translation>进食所需时间</translation>
    </message>
    <message>
        <source>Grazes, turning one block into another.</source>
        <translation>吃草，将一种方块变为另一种。</translation>
    </message>
    <message>
        <source>Goal: Eat block</source>
        <translation>意向：吃方块</translation>
    </message>
    <message>
        <source>Delay before eating</source>
        <translation>进食前的延迟</translation>
    </message>
    <message>
        <source>Goal: Eat carried item</source>
        <translation>意向：吃携带的物品</translation>
    </message>
    <message>
        <source>Eat animation time</source>
        <translation>进食动画时间</translation>
    </message>
    <message>
        <source>Eat mob sound</source>
        <translation>吞食生物音效</translation>
    </message>
    <message>
        <source>Pull in force</source>
        <translation>拉近力度</translation>
    </message>
    <message>
        <source>Reach mob distance</source>
        <translation>触及生物的距离</translation>
    </message>
    <message>
        <source>Goal: Eat mob</source>
        <translation>意向：吞食生物</translation>
    </message>
    <message>
        <source>On done</source>
        <translation>完成时</translation>
    </message>
    <message>
        <source>Goal: Emerge</source>
        <translation>意向：钻出</translation>
    </message>
    <message>
        <source>Goal: Enderman leave block</source>
        <translation>意向：末影人放下方块</translation>
    </message>
    <message>
        <source>Goal: Enderman take block</source>
        <translation>意向：末影人拿起方块</translation>
    </message>
    <message>
        <source>Goal: Equip item</source>
        <translation>意向：装备物品</translation>
    </message>
    <message>
        <source>Distance from boundary</source>
        <translation>与边界的距离</translation>
    </message>
    <message>
        <source>Explore distance</source>
        <translation>探索距离</translation>
    </message>
    <message>
        <source>Max travel time</source>
        <translation>最长行进时间</translation>
    </message>
    <message>
        <source>Max wait time</source>
        <translation>最长等待时间</translation>
    </message>
    <message>
        <source>Min distance from target</source>
        <translation>与目标的最小距离</translation>
    </message>
    <message>
        <source>Min perimeter</source>
        <translation>最小周长</translation>
    </message>
    <message>
        <source>Min wait time</source>
        <translation>最短等待时间</translation>
    </message>
    <message>
        <source>Next horizontal</source>
        <translation>下一点水平距离</translation>
    </message>
    <message>
        <source>Next Y</source>
        <translation>下一点 Y 距离</translation>
    </message>
    <message>
        <source>Timer ratio</source>
        <translation>计时器比率</translation>
    </message>
    <message>
        <source>Goal: Explore outskirts</source>
        <translation>意向：探索村庄外围</translation>
    </message>
    <message>
        <source>Max fertilizer usage</source>
        <translation>肥料最大用量</translation>
    </message>
    <message>
        <source>Search count</source>
        <translation>搜索次数</translation>
    </message>
    <message>
        <source>Goal: Fertilize farm block</source>
        <translation>意向：给耕地施肥</translation>
    </message>
    <message>
        <source>Goal: Find cover</source>
        <translation>意向：寻找遮蔽处</translation>
    </message>
    <message>
        <source>Max failed attempts</source>
        <translation>最大失败次数</translation>
    </message>
    <message>
        <source>Mount distance</source>
        <translation>骑乘距离</translation>
    </message>
    <message>
        <source>Start delay</source>
        <translation>开始延迟</translation>
    </message>
    <message>
        <source>Target needed</source>
        <translation>需要目标</translation>
    </message>
    <message>
        <source>Goal: Find mount</source>
        <translation>意向：寻找坐骑</translation>
    </message>
    <message>
        <source>Goal: Find underwater treasure</source>
        <translation>意向：寻找水下宝藏</translation>
    </message>
    <message>
        <source>Attack range</source>
        <translation>攻击范围</translation>
    </message>
    <message>
        <source>Max head rotation X</source>
        <translation>头部最大 X 旋转</translation>
    </message>
    <message>
        <source>Owner anchor</source>
        <translation>发射者锚点</translation>
    </message>
    <message>
        <source>Owner offset</source>
        <translation>发射者偏移</translation>
    </message>
    <message>
        <source>Post shoot delay</source>
        <translation>射击后延迟</translation>
    </message>
    <message>
        <source>Pre shoot delay</source>
        <translation>射击前延迟</translation>
    </message>
    <message>
        <source>Projectile entity</source>
        <translation>弹射物实体</translation>
    </message>
    <message>
        <source>Target anchor</source>
        <translation>目标锚点</translation>
    </message>
    <message>
        <source>Goal: Fire at target</source>
        <translation>意向：向目标开火</translation>
    </message>
    <message>
        <source>Looks for shade when the sun burns it.</source>
        <translation>被阳光灼烧时寻找阴凉处。</translation>
    </message>
    <message>
        <source>Goal: Flee sun</source>
        <translation>意向：躲避阳光</translation>
    </message>
    <message>
        <source>Sink with passengers</source>
        <translation>有乘客时下沉</translation>
    </message>
    <message>
        <source>Whether it stops floating while ridden.</source>
        <translation>被骑乘时是否停止漂浮。</translation>
    </message>
    <message>
        <source>Chance per tick to float</source>
        <translation>每刻上浮的概率</translation>
    </message>
    <message>
        <source>Time under water to dismount passengers</source>
        <translation>在水下多久后甩下乘客</translation>
    </message>
    <message>
        <source>Keeps its head above water.</source>
        <translation>使头部保持在水面之上。</translation>
    </message>
    <message>
        <source>Goal: Float</source>
        <translation>意向：漂浮</translation>
    </message>
    <message>
        <source>Can get scared</source>
        <translation>会受惊</translation>
    </message>
    <message>
        <source>Can tempt vertically</source>
        <translation>可垂直引诱</translation>
    </message>
    <message>
        <source>Stop distance</source>
        <translation>停止距离</translation>
    </message>
    <message>
        <source>Goal: Float tempt</source>
        <translation>意向：飘浮时受引诱</translation>
    </message>
    <message>
        <source>Float duration</source>
        <translation>飘浮持续时间</translation>
    </message>
    <message>
        <source>Additional collision buffer</source>
        <translation>额外碰撞缓冲</translation>
    </message>
    <message>
        <source>Allow navigating through liquids</source>
        <translation>允许穿过液体寻路</translation>
    </message>
    <message>
        <source>Float wander has move control</source>
        <translation>飘浮游荡带移动控制</translation>
    </message>
    <message>
        <source>Navigate around surface</source>
        <translation>沿表面寻路</translation>
    </message>
    <message>
        <source>Random reselect</source>
        <translation>随机重选</translation>
    </message>
    <message>
        <source>Surface horizontal distance</source>
        <translation>与表面的水平距离</translation>
    </message>
    <message>
        <source>Surface Y distance</source>
        <translation>与表面的 Y 距离</translation>
    </message>
    <message>
        <source>Goal: Float wander</source>
        <translation>意向：飘浮游荡</translation>
    </message>
    <message>
        <source>Entity count</source>
        <translation>实体数量</translation>
    </message>
    <message>
        <source>Goal: Follow caravan</source>
        <translation>意向：跟随商队</translation>
    </message>
    <message>
        <source>Preferred actor type</source>
        <translation>偏好的实体类型</translation>
    </message>
    <message>
        <source>Goal: Follow mob</source>
        <translation>意向：跟随生物</translation>
    </message>
    <message>
        <source>Can teleport</source>
        <translation>可传送</translation>
    </message>
    <message>
        <source>Ignore vibration</source>
        <translation>忽略振动</translation>
    </message>
    <message>
        <source>Post teleport distance</source>
        <translation>传送后的距离</translation>
    </message>
    <message>
        <source>Follows the player who tamed it.</source>
        <translation>跟随驯服它的玩家。</translation>
    </message>
    <message>
        <source>Goal: Follow owner</source>
        <translation>意向：跟随主人</translation>
    </message>
    <message>
        <source>Makes a baby stay near an adult of its kind.</source>
        <translation>让幼体待在同类成年个体附近。</translation>
    </message>
    <message>
        <source>Goal: Follow parent</source>
        <translation>意向：跟随亲代</translation>
    </message>
    <message>
        <source>Goal: Follow target captain</source>
        <translation>意向：跟随目标队长</translation>
    </message>
    <message>
        <source>Always look for leader</source>
        <translation>始终寻找领队</translation>
    </message>
    <message>
        <source>Leader filters</source>
        <translation>领队过滤器</translation>
    </message>
    <message>
        <source>Search cooldown</source>
        <translation>搜索冷却时间</translation>
    </message>
    <message>
        <source>Goal: Follow target leader</source>
        <translation>意向：跟随目标领队</translation>
    </message>
    <message>
        <source>Reach block distance</source>
        <translation>触及方块的距离</translation>
    </message>
    <message>
        <source>Goal: Go and give items to note block</source>
        <translation>意向：向音符盒投递物品</translation>
    </message>
    <message>
        <source>Goal: Go and give items to owner</source>
        <translation>意向：向主人投递物品</translation>
    </message>
    <message>
        <source>Calculate new path radius</source>
        <translation>重新寻路半径</translation>
    </message>
    <message>
        <source>On failed</source>
        <translation>失败时</translation>
    </message>
    <message>
        <source>On home</source>
        <translation>到家时</translation>
    </message>
    <message>
        <source>Returns to its home.</source>
        <translation>回到它的家。</translation>
    </message>
    <message>
        <source>Goal: Go home</source>
        <translation>意向：回家</translation>
    </message>
    <message>
        <source>Elder extra magic damage</source>
        <translation>远古守卫者额外魔法伤害</translation>
    </message>
    <message>
        <source>Hard mode extra magic damage</source>
        <translation>困难模式额外魔法伤害</translation>
    </message>
    <message>
        <source>Magic damage</source>
        <translation>魔法伤害</translation>
    </message>
    <message>
        <source>Sound delay time</source>
        <translation>音效延迟时间</translation>
    </message>
    <message>
        <source>X max rotation</source>
        <translation>最大 X 旋转</translation>
    </message>
    <message>
        <source>Y max head rotation</source>
        <translation>头部最大 Y 旋转</translation>
    </message>
    <message>
        <source>Goal: Guardian attack</source>
        <translation>意向：守卫者攻击</translation>
    </message>
    <message>
        <source>Max seconds before search</source>
        <translation>搜索前的最长秒数</translation>
    </message>
    <message>
        <source>Seconds until new task</source>
        <translation>开始新任务前的秒数</translation>
    </message>
    <message>
        <source>Goal: Harvest farm block</source>
        <translation>意向：收割作物</translation>
    </message>
    <message>
        <source>Goal: Hide</source>
        <translation>意向：躲藏</translation>
    </message>
    <message>
        <source>Within radius event</source>
        <translation>进入半径时的事件</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>广播</translation>
    </message>
    <message>
        <source>Min radius</source>
        <translation>最小半径</translation>
    </message>
    <message>
        <source>Goal: Hold ground</source>
        <translation>意向：坚守阵地</translation>
    </message>
    <message>
        <source>Goal: Hover</source>
        <translation>意向：悬停</translation>
    </message>
    <message>
        <source>Whom it may strike back at.</source>
        <translation>它可以反击谁。</translation>
    </message>
    <message>
        <source>Alert same type</source>
        <translation>警示同类</translation>
    </message>
    <message>
        <source>Whether others of its kind join in.</source>
        <translation>同类是否一起参战。</translation>
    </message>
    <message>
        <source>Hurt owner</source>
        <translation>伤害主人</translation>
    </message>
    <message>
        <source>Whether it turns on its owner.</source>
        <translation>是否会反击主人。</translation>
    </message>
    <message>
        <source>Targets whoever hurts it.</source>
        <translation>以伤害它的对象为目标。</translation>
    </message>
    <message>
        <source>Goal: Hurt by target</source>
        <translation>意向：反击伤害来源</translation>
    </message>
    <message>
        <source>Goal: Inspect bookshelf</source>
        <translation>意向：查看书架</translation>
    </message>
    <message>
        <source>Goal: Investigate suspicious location</source>
        <translation>意向：调查可疑位置</translation>
    </message>
    <message>
        <source>Check collision</source>
        <translation>检查碰撞</translation>
    </message>
    <message>
        <source>Entity bounding box scale</source>
        <translation>实体边界框缩放</translation>
    </message>
    <message>
        <source>Jump angles</source>
        <translation>跳跃角度</translation>
    </message>
    <message>
        <source>Jump cooldown duration</source>
        <translation>跳跃冷却时间</translation>
    </message>
    <message>
        <source>Jump cooldown when hurt duration</source>
        <translation>受伤时的跳跃冷却时间</translation>
    </message>
    <message>
        <source>Landing distance from target</source>
        <translation>落点与目标的距离</translation>
    </message>
    <message>
        <source>Landing position spread degrees</source>
        <translation>落点分布角度</translation>
    </message>
    <message>
        <source>Last hurt duration</source>
        <translation>最近受伤的判定时长</translation>
    </message>
    <message>
        <source>Line of sight obstruction height ignore</source>
        <translation>忽略的视线障碍高度</translation>
    </message>
    <message>
        <source>Max jump velocity</source>
        <translation>最大跳跃速度</translation>
    </message>
    <message>
        <source>Prepare jump duration</source>
        <translation>起跳准备时间</translation>
    </message>
    <message>
        <source>Required vertical space</source>
        <translation>所需垂直空间</translation>
    </message>
    <message>
        <source>Snap to surface block range</source>
        <translation>贴合地表的方块范围</translation>
    </message>
    <message>
        <source>Valid distance to target</source>
        <translation>与目标的有效距离</translation>
    </message>
    <message>
        <source>Goal: Jump around target</source>
        <translation>意向：绕目标跳跃</translation>
    </message>
    <message>
        <source>Forbidden blocks</source>
        <translation>禁止的方块</translation>
    </message>
    <message>
        <source>Max velocity</source>
        <translation>最大速度</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Minimum path length</source>
        <translation>最短路径长度</translation>
    </message>
    <message>
        <source>Preferred blocks</source>
        <translation>偏好的方块</translation>
    </message>
    <message>
        <source>Preferred blocks chance</source>
        <translation>选择偏好方块的概率</translation>
    </message>
    <message>
        <source>Scale factor</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>Search width</source>
        <translation>搜索宽度</translation>
    </message>
    <message>
        <source>Goal: Jump to block</source>
        <translation>意向：跳到方块上</translation>
    </message>
    <message>
        <source>On roar end</source>
        <translation>咆哮结束时</translation>
    </message>
    <message>
        <source>Attack time</source>
        <translation>攻击时间</translation>
    </message>
    <message>
        <source>Damage filters</source>
        <translation>伤害过滤器</translation>
    </message>
    <message>
        <source>Knockback damage</source>
        <translation>击退伤害</translation>
    </message>
    <message>
        <source>Knockback filters</source>
        <translation>击退过滤器</translation>
    </message>
    <message>
        <source>Knockback height cap</source>
        <translation>击退高度上限</translation>
    </message>
    <message>
        <source>Knockback horizontal strength</source>
        <translation>水平击退强度</translation>
    </message>
    <message>
        <source>Knockback range</source>
        <translation>击退范围</translation>
    </message>
    <message>
        <source>Knockback vertical strength</source>
        <translation>垂直击退强度</translation>
    </message>
    <message>
        <source>Knockback strength</source>
        <translation>击退强度</translation>
    </message>
    <message>
        <source>Roars, hurting and pushing back what is near.</source>
        <translation>发出咆哮，伤害并击退附近的对象。</translation>
    </message>
    <message>
        <source>Goal: Knockback roar</source>
        <translation>意向：击退咆哮</translation>
    </message>
    <message>
        <source>Random stop interval</source>
        <translation>随机停止间隔</translation>
    </message>
    <message>
        <source>Goal: Lay down</source>
        <translation>意向：躺下</translation>
    </message>
    <message>
        <source>Lay seconds</source>
        <translation>产卵秒数</translation>
    </message>
    <message>
        <source>Allow laying from below</source>
        <translation>允许从下方产卵</translation>
    </message>
    <message>
        <source>Egg type</source>
        <translation>卵的类型</translation>
    </message>
    <message>
        <source>Lay egg sound</source>
        <translation>产卵音效</translation>
    </message>
    <message>
        <source>On lay</source>
        <translation>产卵时</translation>
    </message>
    <message>
        <source>Target materials above block</source>
        <translation>目标方块上方的材质</translation>
    </message>
    <message>
        <source>Use default animation</source>
        <translation>使用默认动画</translation>
    </message>
    <message>
        <source>Lays egg blocks when pregnant.</source>
        <translation>怀孕时产下卵方块。</translation>
    </message>
    <message>
        <source>Goal: Lay egg</source>
        <translation>意向：产卵</translation>
    </message>
    <message>
        <source>Must be on ground</source>
        <translation>必须在地面上</translation>
    </message>
    <message>
        <source>Pounces on its target.</source>
        <translation>扑向目标。</translation>
    </message>
    <message>
        <source>Goal: Leap at target</source>
        <translation>意向：扑向目标</translation>
    </message>
    <message>
        <source>Goal: Look at entity</source>
        <translation>意向：看向实体</translation>
    </message>
    <message>
        <source>Look distance</source>
        <translation>注视距离</translation>
    </message>
    <message>
        <source>How near the player must be.</source>
        <translation>玩家需要靠得多近。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>The chance in each tick.</source>
        <translation>每刻的概率。</translation>
    </message>
    <message>
        <source>Look time</source>
        <translation>注视时间</translation>
    </message>
    <message>
        <source>In seconds.</source>
        <translation>单位为秒。</translation>
    </message>
    <message>
        <source>Turns its head towards a nearby player.</source>
        <translation>转头看向附近的玩家。</translation>
    </message>
    <message>
        <source>Goal: Look at player</source>
        <translation>意向：看向玩家</translation>
    </message>
    <message>
        <source>Goal: Look at target</source>
        <translation>意向：看向目标</translation>
    </message>
    <message>
        <source>Goal: Look at trading player</source>
        <translation>意向：看向交易中的玩家</translation>
    </message>
    <message>
        <source>Goal: Make love</source>
        <translation>意向：求偶</translation>
    </message>
    <message>
        <source>Chases its target and hits it, with a reach that grows with its width.</source>
        <translation>追击并攻击目标，攻击距离随自身宽度增加。</translation>
    </message>
    <message>
        <source>Goal: Melee attack</source>
        <translation>意向：近战攻击</translation>
    </message>
    <message>
        <source>The wait between hits.</source>
        <translation>两次攻击之间的等待时间。</translation>
    </message>
    <message>
        <source>Horizontal reach</source>
        <translation>水平攻击距离</translation>
    </message>
    <message>
        <source>How far beyond its box it reaches.</source>
        <translation>能攻击到碰撞箱之外多远。</translation>
    </message>
    <message>
        <source>Whether it follows a target that it cannot sense.</source>
        <translation>是否跟随已无法感知的目标。</translation>
    </message>
    <message>
        <source>Whether it hits only once in its life.</source>
        <translation>是否一生只攻击一次。</translation>
    </message>
    <message>
        <source>Melee field of view</source>
        <translation>近战视野</translation>
    </message>
    <message>
        <source>The angle in which it can hit.</source>
        <translation>能够命中的角度范围。</translation>
    </message>
    <message>
        <source>On attack</source>
        <translation>攻击时</translation>
    </message>
    <message>
        <source>Fired on each hit.</source>
        <translation>每次命中时触发。</translation>
    </message>
    <message>
        <source>On kill</source>
        <translation>击杀时</translation>
    </message>
    <message>
        <source>Fired when the target dies.</source>
        <translation>目标死亡时触发。</translation>
    </message>
    <message>
        <source>Chases its target and hits it. The damage comes from Attack.</source>
        <translation>追击并攻击目标。伤害取自“攻击”组件。</translation>
    </message>
    <message>
        <source>Goal: Melee box attack</source>
        <translation>意向：近战攻击（按碰撞箱）</translation>
    </message>
    <message>
        <source>Mingle distance</source>
        <translation>社交距离</translation>
    </message>
    <message>
        <source>Mingle partner type</source>
        <translation>社交对象类型</translation>
    </message>
    <message>
        <source>Goal: Mingle</source>
        <translation>意向：社交</translation>
    </message>
    <message>
        <source>Target distance</source>
        <translation>目标距离</translation>
    </message>
    <message>
        <source>Carries its rider towards the rider&apos;s target.</source>
        <translation>载着骑乘者前往骑乘者的目标。</translation>
    </message>
    <message>
        <source>Goal: Mount pathing</source>
        <translation>意向：坐骑寻路</translation>
    </message>
    <message>
        <source>Destination position spread degrees</source>
        <translation>目的地分布角度</translation>
    </message>
    <message>
        <source>Destination position range</source>
        <translation>目的地范围</translation>
    </message>
    <message>
        <source>Height difference limit</source>
        <translation>高度差上限</translation>
    </message>
    <message>
        <source>Horizontal search distance</source>
        <translation>水平搜索距离</translation>
    </message>
    <message>
        <source>Vertical search distance</source>
        <translation>垂直搜索距离</translation>
    </message>
    <message>
        <source>Destination position search spread degrees</source>
        <translation>目的地搜索分布角度</translation>
    </message>
    <message>
        <source>Goal: Move around target</source>
        <translation>意向：绕目标移动</translation>
    </message>
    <message>
        <source>Speed multiplier</source>
        <translation>速度倍率</translation>
    </message>
    <message>
        <source>Its speed during this goal, beside its usual one.</source>
        <translation>执行此意向时相对于平时的速度。</translation>
    </message>
    <message>
        <source>Goal: Move indoors</source>
        <translation>意向：进入室内</translation>
    </message>
    <message>
        <source>Goal: Move outdoors</source>
        <translation>意向：走到室外</translation>
    </message>
    <message>
        <source>Only at night</source>
        <translation>仅在夜晚</translation>
    </message>
    <message>
        <source>Goal: Move through village</source>
        <translation>意向：穿行村庄</translation>
    </message>
    <message>
        <source>On reach</source>
        <translation>到达时</translation>
    </message>
    <message>
        <source>On stay completed</source>
        <translation>停留结束时</translation>
    </message>
    <message>
        <source>Stay duration</source>
        <translation>停留时间</translation>
    </message>
    <message>
        <source>Target block filters</source>
        <translation>目标方块过滤器</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Walks to certain blocks, and fires events there.</source>
        <translation>走向特定方块，并在那里触发事件。</translation>
    </message>
    <message>
        <source>Goal: Move to block</source>
        <translation>意向：前往方块</translation>
    </message>
    <message>
        <source>Goal: Move to land</source>
        <translation>意向：前往陆地</translation>
    </message>
    <message>
        <source>Goal: Move to lava</source>
        <translation>意向：前往熔岩</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>熔岩</translation>
    </message>
    <message>
        <source>Material type</source>
        <translation>材质类型</translation>
    </message>
    <message>
        <source>Goal: Move to liquid</source>
        <translation>意向：前往液体</translation>
    </message>
    <message>
        <source>Goal: Move to point of interest</source>
        <translation>意向：前往兴趣点</translation>
    </message>
    <message>
        <source>Block distance</source>
        <translation>方块距离</translation>
    </message>
    <message>
        <source>Goal: Move to random block</source>
        <translation>意向：前往随机方块</translation>
    </message>
    <message>
        <source>Goal: Move to village</source>
        <translation>意向：前往村庄</translation>
    </message>
    <message>
        <source>Returns to water from land.</source>
        <translation>从陆地回到水中。</translation>
    </message>
    <message>
        <source>Goal: Move to water</source>
        <translation>意向：前往水域</translation>
    </message>
    <message>
        <source>Goal: Move towards dwelling restriction</source>
        <translation>意向：返回居所限定范围</translation>
    </message>
    <message>
        <source>Goal: Move towards home restriction</source>
        <translation>意向：返回家的限定范围</translation>
    </message>
    <message>
        <source>Goal: Move towards restriction</source>
        <translation>意向：返回限定范围</translation>
    </message>
    <message>
        <source>Goal: Move towards target</source>
        <translation>意向：靠近目标</translation>
    </message>
    <message>
        <source>Can nap filters</source>
        <translation>可打盹过滤器</translation>
    </message>
    <message>
        <source>Wake mob exceptions</source>
        <translation>不会惊醒它的生物</translation>
    </message>
    <message>
        <source>Cooldown max</source>
        <translation>最长冷却时间</translation>
    </message>
    <message>
        <source>Cooldown min</source>
        <translation>最短冷却时间</translation>
    </message>
    <message>
        <source>Mob detect distance</source>
        <translation>生物检测距离</translation>
    </message>
    <message>
        <source>Mob detect height</source>
        <translation>生物检测高度</translation>
    </message>
    <message>
        <source>Dozes now and then, as a fox does.</source>
        <translation>像狐狸一样不时打盹。</translation>
    </message>
    <message>
        <source>Goal: Nap</source>
        <translation>意向：打盹</translation>
    </message>
    <message>
        <source>What it hunts.</source>
        <translation>它捕猎什么。</translation>
    </message>
    <message>
        <source>Must see</source>
        <translation>必须可见</translation>
    </message>
    <message>
        <source>Whether it needs a line of sight.</source>
        <translation>是否需要视线不受阻挡。</translation>
    </message>
    <message>
        <source>Must reach</source>
        <translation>必须可到达</translation>
    </message>
    <message>
        <source>Whether it needs a path there.</source>
        <translation>是否需要有路径可达。</translation>
    </message>
    <message>
        <source>Reselect targets</source>
        <translation>重选目标</translation>
    </message>
    <message>
        <source>Whether it switches to a nearer one.</source>
        <translation>是否会改选更近的目标。</translation>
    </message>
    <message>
        <source>How far it looks. At 0, as far as its follow range.</source>
        <translation>搜寻多远。为 0 时使用其跟随距离。</translation>
    </message>
    <message>
        <source>Scan interval</source>
        <translation>扫描间隔</translation>
    </message>
    <message>
        <source>The ticks between searches.</source>
        <translation>两次搜索之间的刻数。</translation>
    </message>
    <message>
        <source>Target acquisition probability</source>
        <translation>获取目标的概率</translation>
    </message>
    <message>
        <source>Target invisible multiplier</source>
        <translation>目标隐身时的倍率</translation>
    </message>
    <message>
        <source>Target search height</source>
        <translation>目标搜索高度</translation>
    </message>
    <message>
        <source>Target sneak visibility multiplier</source>
        <translation>目标潜行时的可见度倍率</translation>
    </message>
    <message>
        <source>Picks a target nearby. An attack goal then goes after it.</source>
        <translation>选择附近的目标，再由攻击意向发起追击。</translation>
    </message>
    <message>
        <source>Goal: Nearest attackable target</source>
        <translation>意向：最近的可攻击目标</translation>
    </message>
    <message>
        <source>Goal: Nearest prioritized attackable target</source>
        <translation>意向：最近的优先可攻击目标</translation>
    </message>
    <message>
        <source>Goal: Ocelot sit on block</source>
        <translation>意向：豹猫坐在方块上</translation>
    </message>
    <message>
        <source>Max sneak range</source>
        <translation>最大潜行范围</translation>
    </message>
    <message>
        <source>Max sprint range</source>
        <translation>最大疾跑范围</translation>
    </message>
    <message>
        <source>Reach multiplier</source>
        <translation>攻击距离倍率</translation>
    </message>
    <message>
        <source>Sneak speed multiplier</source>
        <translation>潜行速度倍率</translation>
    </message>
    <message>
        <source>Goal: Ocelot attack</source>
        <translation>意向：豹猫攻击</translation>
    </message>
    <message>
        <source>Chance to start</source>
        <translation>开始的概率</translation>
    </message>
    <message>
        <source>Max offer flower duration</source>
        <translation>最长献花时间</translation>
    </message>
    <message>
        <source>Max rotation X</source>
        <translation>最大 X 旋转</translation>
    </message>
    <message>
        <source>Goal: Offer flower</source>
        <translation>意向：献花</translation>
    </message>
    <message>
        <source>Close door after</source>
        <translation>随后关门</translation>
    </message>
    <message>
        <source>Goal: Open door</source>
        <translation>意向：开门</translation>
    </message>
    <message>
        <source>Targets whatever hurts its owner.</source>
        <translation>以伤害其主人的对象为目标。</translation>
    </message>
    <message>
        <source>Goal: Owner hurt by target</source>
        <translation>意向：攻击伤害主人者</translation>
    </message>
    <message>
        <source>Targets whatever its owner attacks.</source>
        <translation>以其主人攻击的对象为目标。</translation>
    </message>
    <message>
        <source>Goal: Owner hurt target</source>
        <translation>意向：攻击主人的目标</translation>
    </message>
    <message>
        <source>Damage sources</source>
        <translation>伤害来源</translation>
    </message>
    <message>
        <source>The kinds of damage that frighten it.</source>
        <translation>会使它受惊的伤害类型。</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>强制</translation>
    </message>
    <message>
        <source>Whether nothing can interrupt it.</source>
        <translation>是否不可被打断。</translation>
    </message>
    <message>
        <source>Prefer water</source>
        <translation>偏好水域</translation>
    </message>
    <message>
        <source>Whether it runs for water.</source>
        <translation>是否会跑向水中。</translation>
    </message>
    <message>
        <source>Ignore mob damage</source>
        <translation>忽略生物伤害</translation>
    </message>
    <message>
        <source>Panic sound</source>
        <translation>惊慌音效</translation>
    </message>
    <message>
        <source>Runs about when hurt.</source>
        <translation>受伤时四处乱跑。</translation>
    </message>
    <message>
        <source>Goal: Panic</source>
        <translation>意向：惊慌</translation>
    </message>
    <message>
        <source>Goal: Peek</source>
        <translation>意向：窥视</translation>
    </message>
    <message>
        <source>Search radius</source>
        <translation>搜索半径</translation>
    </message>
    <message>
        <source>Goal: Pet sleep with owner</source>
        <translation>意向：宠物陪主人睡觉</translation>
    </message>
    <message>
        <source>Pickup same items as in hand</source>
        <translation>拾取与手中相同的物品</translation>
    </message>
    <message>
        <source>Stop if holding item</source>
        <translation>手持物品时停止</translation>
    </message>
    <message>
        <source>On pickup item start</source>
        <translation>开始拾取物品时</translation>
    </message>
    <message>
        <source>On pickup item end</source>
        <translation>拾取物品结束时</translation>
    </message>
    <message>
        <source>Can pickup any item</source>
        <translation>可拾取任何物品</translation>
    </message>
    <message>
        <source>Can pickup to hand or equipment</source>
        <translation>可拾取到手中或装备栏</translation>
    </message>
    <message>
        <source>Excluded items</source>
        <translation>排除的物品</translation>
    </message>
    <message>
        <source>Pickup based on chance</source>
        <translation>按概率拾取</translation>
    </message>
    <message>
        <source>Collects items from the ground.</source>
        <translation>捡起地上的物品。</translation>
    </message>
    <message>
        <source>Goal: Pickup items</source>
        <translation>意向：拾取物品</translation>
    </message>
    <message>
        <source>Can place</source>
        <translation>可放置</translation>
    </message>
    <message>
        <source>On place</source>
        <translation>放置时</translation>
    </message>
    <message>
        <source>Placeable carried blocks</source>
        <translation>可放置的携带方块</translation>
    </message>
    <message>
        <source>Randomly placeable blocks</source>
        <translation>可随机放置的方块</translation>
    </message>
    <message>
        <source>Goal: Place block</source>
        <translation>意向：放置方块</translation>
    </message>
    <message>
        <source>Follow distance</source>
        <translation>跟随距离</translation>
    </message>
    <message>
        <source>Friend search area</source>
        <translation>玩伴搜索区域</translation>
    </message>
    <message>
        <source>Friend types</source>
        <translation>玩伴类型</translation>
    </message>
    <message>
        <source>Max play duration seconds</source>
        <translation>最长玩耍秒数</translation>
    </message>
    <message>
        <source>Random position search height</source>
        <translation>随机位置搜索高度</translation>
    </message>
    <message>
        <source>Random position search range</source>
        <translation>随机位置搜索范围</translation>
    </message>
    <message>
        <source>Goal: Play</source>
        <translation>意向：玩耍</translation>
    </message>
    <message>
        <source>Apply regeneration</source>
        <translation>施加生命恢复</translation>
    </message>
    <message>
        <source>Force below health</source>
        <translation>生命值低于此值时强制</translation>
    </message>
    <message>
        <source>Random damage range</source>
        <translation>随机伤害范围</translation>
    </message>
    <message>
        <source>Random start chance</source>
        <translation>随机开始概率</translation>
    </message>
    <message>
        <source>Goal: Play dead</source>
        <translation>意向：装死</translation>
    </message>
    <message>
        <source>Goal: Player ride tamed</source>
        <translation>意向：驯服后供玩家骑乘</translation>
    </message>
    <message>
        <source>Eat delay</source>
        <translation>进食延迟</translation>
    </message>
    <message>
        <source>Full delay</source>
        <translation>吃饱后的延迟</translation>
    </message>
    <message>
        <source>Initial eat delay</source>
        <translation>首次进食延迟</translation>
    </message>
    <message>
        <source>Max to eat</source>
        <translation>最大进食量</translation>
    </message>
    <message>
        <source>Goal: Raid garden</source>
        <translation>意向：偷吃作物</translation>
    </message>
    <message>
        <source>On start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>Baby knockback modifier</source>
        <translation>幼体击退修正</translation>
    </message>
    <message>
        <source>Knockback height</source>
        <translation>击退高度</translation>
    </message>
    <message>
        <source>Min ram distance</source>
        <translation>最小顶撞距离</translation>
    </message>
    <message>
        <source>Pre ram sound</source>
        <translation>顶撞前音效</translation>
    </message>
    <message>
        <source>Ram distance</source>
        <translation>顶撞距离</translation>
    </message>
    <message>
        <source>Ram impact sound</source>
        <translation>顶撞命中音效</translation>
    </message>
    <message>
        <source>Ram speed</source>
        <translation>顶撞速度</translation>
    </message>
    <message>
        <source>Takes a run at its target, as a goat does.</source>
        <translation>像山羊一样助跑撞向目标。</translation>
    </message>
    <message>
        <source>Goal: Ram attack</source>
        <translation>意向：顶撞攻击</translation>
    </message>
    <message>
        <source>Goal: Random breach</source>
        <translation>意向：随机跃出水面</translation>
    </message>
    <message>
        <source>Can land on trees</source>
        <translation>可落在树上</translation>
    </message>
    <message>
        <source>Flies about.</source>
        <translation>四处飞行。</translation>
    </message>
    <message>
        <source>Goal: Random fly</source>
        <translation>意向：随机飞行</translation>
    </message>
    <message>
        <source>Hover height</source>
        <translation>悬停高度</translation>
    </message>
    <message>
        <source>Hovers about, as a bee does.</source>
        <translation>像蜜蜂一样四处悬飞。</translation>
    </message>
    <message>
        <source>Goal: Random hover</source>
        <translation>意向：随机悬飞</translation>
    </message>
    <message>
        <source>Looks about when idle.</source>
        <translation>空闲时四处张望。</translation>
    </message>
    <message>
        <source>Goal: Random look around</source>
        <translation>意向：随机环顾</translation>
    </message>
    <message>
        <source>Continue if leashed</source>
        <translation>被拴住时继续</translation>
    </message>
    <message>
        <source>Continue sitting on reload</source>
        <translation>重新加载后继续坐着</translation>
    </message>
    <message>
        <source>Max look count</source>
        <translation>最多张望次数</translation>
    </message>
    <message>
        <source>Max look time</source>
        <translation>最长张望时间</translation>
    </message>
    <message>
        <source>Min look count</source>
        <translation>最少张望次数</translation>
    </message>
    <message>
        <source>Min look time</source>
        <translation>最短张望时间</translation>
    </message>
    <message>
        <source>Random look around cooldown</source>
        <translation>随机环顾冷却时间</translation>
    </message>
    <message>
        <source>Goal: Random look around and sit</source>
        <translation>意向：随机环顾并坐下</translation>
    </message>
    <message>
        <source>Digging duration range</source>
        <translation>挖掘时长范围</translation>
    </message>
    <message>
        <source>Find valid position retries</source>
        <translation>寻找有效位置的重试次数</translation>
    </message>
    <message>
        <source>Item table</source>
        <translation>物品表</translation>
    </message>
    <message>
        <source>On digging start</source>
        <translation>开始挖掘时</translation>
    </message>
    <message>
        <source>On fail during digging</source>
        <translation>挖掘失败时</translation>
    </message>
    <message>
        <source>On fail during searching</source>
        <translation>搜寻失败时</translation>
    </message>
    <message>
        <source>On item found</source>
        <translation>找到物品时</translation>
    </message>
    <message>
        <source>On searching start</source>
        <translation>开始搜寻时</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>成功时</translation>
    </message>
    <message>
        <source>Search range horizontal</source>
        <translation>水平搜索范围</translation>
    </message>
    <message>
        <source>Search range Y</source>
        <translation>Y 方向搜索范围</translation>
    </message>
    <message>
        <source>Spawn item after seconds</source>
        <translation>生成物品前的秒数</translation>
    </message>
    <message>
        <source>Spawn item position offset</source>
        <translation>物品生成位置偏移</translation>
    </message>
    <message>
        <source>Target dig position offset</source>
        <translation>目标挖掘位置偏移</translation>
    </message>
    <message>
        <source>Goal: Random search and dig</source>
        <translation>意向：随机搜寻并挖掘</translation>
    </message>
    <message>
        <source>Min sit time</source>
        <translation>最短坐下时间</translation>
    </message>
    <message>
        <source>Start chance</source>
        <translation>开始概率</translation>
    </message>
    <message>
        <source>Stop chance</source>
        <translation>停止概率</translation>
    </message>
    <message>
        <source>Goal: Random sitting</source>
        <translation>意向：随机坐下</translation>
    </message>
    <message>
        <source>It sets off in one tick out of this many.</source>
        <translation>平均每这么多刻动身一次。</translation>
    </message>
    <message>
        <source>Distance across</source>
        <translation>水平距离</translation>
    </message>
    <message>
        <source>How far it may go.</source>
        <translation>最远可以走多远。</translation>
    </message>
    <message>
        <source>Distance up or down</source>
        <translation>垂直距离</translation>
    </message>
    <message>
        <source>How far it may climb or descend.</source>
        <translation>最多可以上升或下降多少。</translation>
    </message>
    <message>
        <source>Wanders about.</source>
        <translation>四处游荡。</translation>
    </message>
    <message>
        <source>Goal: Random stroll</source>
        <translation>意向：随机漫步</translation>
    </message>
    <message>
        <source>Avoid surface</source>
        <translation>避开水面</translation>
    </message>
    <message>
        <source>Swims about.</source>
        <translation>四处游动。</translation>
    </message>
    <message>
        <source>Goal: Random swim</source>
        <translation>意向：随机游动</translation>
    </message>
    <message>
        <source>Attack radius</source>
        <translation>攻击半径</translation>
    </message>
    <message>
        <source>Attack radius min</source>
        <translation>最小攻击半径</translation>
    </message>
    <message>
        <source>Burst interval</source>
        <translation>连射间隔</translation>
    </message>
    <message>
        <source>Burst shots</source>
        <translation>连射次数</translation>
    </message>
    <message>
        <source>Charge charged trigger</source>
        <translation>蓄力完成触发时间</translation>
    </message>
    <message>
        <source>Charge shoot trigger</source>
        <translation>蓄力射击触发时间</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>挥动</translation>
    </message>
    <message>
        <source>Target in sight time</source>
        <translation>目标在视野内的时间</translation>
    </message>
    <message>
        <source>Attack interval max</source>
        <translation>最长攻击间隔</translation>
    </message>
    <message>
        <source>Shoots at its target. The projectile comes from Shooter.</source>
        <translation>向目标射击。弹射物取自“射手”组件。</translation>
    </message>
    <message>
        <source>Goal: Ranged attack</source>
        <translation>意向：远程攻击</translation>
    </message>
    <message>
        <source>Goal: Receive love</source>
        <translation>意向：接受求偶</translation>
    </message>
    <message>
        <source>Goal: Restrict open door</source>
        <translation>意向：限制开门</translation>
    </message>
    <message>
        <source>Goal: Restrict sun</source>
        <translation>意向：限制日晒</translation>
    </message>
    <message>
        <source>Liquid Y offset</source>
        <translation>液面 Y 偏移</translation>
    </message>
    <message>
        <source>Rise delta</source>
        <translation>上浮量</translation>
    </message>
    <message>
        <source>Sink delta</source>
        <translation>下沉量</translation>
    </message>
    <message>
        <source>Goal: Rise to liquid level</source>
        <translation>意向：浮至液面</translation>
    </message>
    <message>
        <source>Goal: Roar</source>
        <translation>意向：咆哮</translation>
    </message>
    <message>
        <source>Goal: Roll</source>
        <translation>意向：打滚</translation>
    </message>
    <message>
        <source>Goal: Run around like crazy</source>
        <translation>意向：疯狂乱跑</translation>
    </message>
    <message>
        <source>Sound delay</source>
        <translation>音效延迟</translation>
    </message>
    <message>
        <source>Goal: Scared</source>
        <translation>意向：受惊</translation>
    </message>
    <message>
        <source>Event choices</source>
        <translation>候选事件</translation>
    </message>
    <message>
        <source>Look at target</source>
        <translation>看向目标</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Goal: Send event</source>
        <translation>意向：发送事件</translation>
    </message>
    <message>
        <source>Goal: Share items</source>
        <translation>意向：分享物品</translation>
    </message>
    <message>
        <source>Goal: Silverfish merge with stone</source>
        <translation>意向：蠹虫钻入石头</translation>
    </message>
    <message>
        <source>Goal: Silverfish wake up friends</source>
        <translation>意向：蠹虫唤醒同伴</translation>
    </message>
    <message>
        <source>Goal: Skeleton horse trap</source>
        <translation>意向：骷髅马陷阱</translation>
    </message>
    <message>
        <source>Can sleep while riding</source>
        <translation>骑乘时可睡觉</translation>
    </message>
    <message>
        <source>Sleep collider height</source>
        <translation>睡觉时的碰撞箱高度</translation>
    </message>
    <message>
        <source>Sleep collider width</source>
        <translation>睡觉时的碰撞箱宽度</translation>
    </message>
    <message>
        <source>Sleep Y offset</source>
        <translation>睡觉时的 Y 偏移</translation>
    </message>
    <message>
        <source>Goal: Sleep</source>
        <translation>意向：睡觉</translation>
    </message>
    <message>
        <source>Grow tired cooldown time</source>
        <translation>疲倦冷却时间</translation>
    </message>
    <message>
        <source>Y max rotation</source>
        <translation>最大 Y 旋转</translation>
    </message>
    <message>
        <source>Goal: Slime attack</source>
        <translation>意向：史莱姆攻击</translation>
    </message>
    <message>
        <source>Jump chance percentage</source>
        <translation>跳跃概率百分比</translation>
    </message>
    <message>
        <source>Goal: Slime float</source>
        <translation>意向：史莱姆漂浮</translation>
    </message>
    <message>
        <source>Goal: Slime keep on jumping</source>
        <translation>意向：史莱姆持续跳跃</translation>
    </message>
    <message>
        <source>Add random time range</source>
        <translation>额外随机时间范围</translation>
    </message>
    <message>
        <source>Min change direction time</source>
        <translation>改变方向的最短时间</translation>
    </message>
    <message>
        <source>Turn range</source>
        <translation>转向范围</translation>
    </message>
    <message>
        <source>Goal: Slime random direction</source>
        <translation>意向：史莱姆随机转向</translation>
    </message>
    <message>
        <source>Snacking cooldown</source>
        <translation>吃零食冷却时间</translation>
    </message>
    <message>
        <source>Snacking cooldown min</source>
        <translation>吃零食最短冷却时间</translation>
    </message>
    <message>
        <source>Snacking stop chance</source>
        <translation>停止吃零食的概率</translation>
    </message>
    <message>
        <source>Goal: Snacking</source>
        <translation>意向：吃零食</translation>
    </message>
    <message>
        <source>Prepare sound</source>
        <translation>准备音效</translation>
    </message>
    <message>
        <source>Prepare time</source>
        <translation>准备时间</translation>
    </message>
    <message>
        <source>Goal: Sneeze</source>
        <translation>意向：打喷嚏</translation>
    </message>
    <message>
        <source>Cooldown range</source>
        <translation>冷却时间范围</translation>
    </message>
    <message>
        <source>Sniffing radius</source>
        <translation>嗅探半径</translation>
    </message>
    <message>
        <source>Suspicion radius horizontal</source>
        <translation>水平怀疑半径</translation>
    </message>
    <message>
        <source>Suspicion radius vertical</source>
        <translation>垂直怀疑半径</translation>
    </message>
    <message>
        <source>Goal: Sniff</source>
        <translation>意向：嗅探</translation>
    </message>
    <message>
        <source>Attack range horizontal</source>
        <translation>水平攻击范围</translation>
    </message>
    <message>
        <source>Attack range vertical</source>
        <translation>垂直攻击范围</translation>
    </message>
    <message>
        <source>Attack sound</source>
        <translation>攻击音效</translation>
    </message>
    <message>
        <source>Charge sound</source>
        <translation>蓄力音效</translation>
    </message>
    <message>
        <source>Duration until attack sound</source>
        <translation>攻击音效播放前的时间</translation>
    </message>
    <message>
        <source>Goal: Sonic boom</source>
        <translation>意向：音爆</translation>
    </message>
    <message>
        <source>Goal: Squid dive</source>
        <translation>意向：鱿鱼下潜</translation>
    </message>
    <message>
        <source>Goal: Squid flee</source>
        <translation>意向：鱿鱼逃跑</translation>
    </message>
    <message>
        <source>Goal: Squid idle</source>
        <translation>意向：鱿鱼空闲</translation>
    </message>
    <message>
        <source>Goal: Squid move away from ground</source>
        <translation>意向：鱿鱼远离地面</translation>
    </message>
    <message>
        <source>Goal: Squid out of water</source>
        <translation>意向：鱿鱼离水</translation>
    </message>
    <message>
        <source>Interest time</source>
        <translation>关注时间</translation>
    </message>
    <message>
        <source>Leap distance</source>
        <translation>跃起距离</translation>
    </message>
    <message>
        <source>Leap height</source>
        <translation>跃起高度</translation>
    </message>
    <message>
        <source>Max stalk distance</source>
        <translation>最大潜行跟踪距离</translation>
    </message>
    <message>
        <source>Pounce max distance</source>
        <translation>最大猛扑距离</translation>
    </message>
    <message>
        <source>Stalk speed</source>
        <translation>潜行跟踪速度</translation>
    </message>
    <message>
        <source>Strike distance</source>
        <translation>出击距离</translation>
    </message>
    <message>
        <source>Stuck blocks</source>
        <translation>会陷入的方块</translation>
    </message>
    <message>
        <source>Stuck time</source>
        <translation>陷入时间</translation>
    </message>
    <message>
        <source>Goal: Stalk and pounce on target</source>
        <translation>意向：潜近并扑向目标</translation>
    </message>
    <message>
        <source>Goal: Stay near note block</source>
        <translation>意向：待在音符盒附近</translation>
    </message>
    <message>
        <source>Stays put while it is told to sit.</source>
        <translation>被命令坐下时待在原地。</translation>
    </message>
    <message>
        <source>Goal: Stay while sitting</source>
        <translation>意向：坐下时不动</translation>
    </message>
    <message>
        <source>No damage range multiplier</source>
        <translation>无伤害范围倍率</translation>
    </message>
    <message>
        <source>Stomp range multiplier</source>
        <translation>践踏范围倍率</translation>
    </message>
    <message>
        <source>Goal: Stomp attack</source>
        <translation>意向：践踏攻击</translation>
    </message>
    <message>
        <source>Goal: Stomp turtle egg</source>
        <translation>意向：踩踏海龟蛋</translation>
    </message>
    <message>
        <source>Goal: Stroll towards village</source>
        <translation>意向：漫步前往村庄</translation>
    </message>
    <message>
        <source>Summon choices</source>
        <translation>召唤选项</translation>
    </message>
    <message>
        <source>Calls up other entities, as an evoker does.</source>
        <translation>像唤魔者一样召唤其他实体。</translation>
    </message>
    <message>
        <source>Goal: Summon entity</source>
        <translation>意向：召唤实体</translation>
    </message>
    <message>
        <source>Goal: Swell</source>
        <translation>意向：膨胀</translation>
    </message>
    <message>
        <source>Goal: Swim idle</source>
        <translation>意向：水中空闲</translation>
    </message>
    <message>
        <source>Goal: Swim up for breath</source>
        <translation>意向：上浮换气</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>前视距离</translation>
    </message>
    <message>
        <source>Wander time</source>
        <translation>游荡时间</translation>
    </message>
    <message>
        <source>Goal: Swim wander</source>
        <translation>意向：水中游荡</translation>
    </message>
    <message>
        <source>Catch up multiplier</source>
        <translation>追赶倍率</translation>
    </message>
    <message>
        <source>Catch up threshold</source>
        <translation>追赶阈值</translation>
    </message>
    <message>
        <source>Chance to stop</source>
        <translation>停止的概率</translation>
    </message>
    <message>
        <source>Match direction threshold</source>
        <translation>方向一致阈值</translation>
    </message>
    <message>
        <source>State check interval</source>
        <translation>状态检查间隔</translation>
    </message>
    <message>
        <source>Goal: Swim with entity</source>
        <translation>意向：伴随实体游泳</translation>
    </message>
    <message>
        <source>Damage reach</source>
        <translation>伤害距离</translation>
    </message>
    <message>
        <source>Delay range</source>
        <translation>延迟范围</translation>
    </message>
    <message>
        <source>Dives at its target, as a phantom does.</source>
        <translation>像幻翼一样向目标俯冲。</translation>
    </message>
    <message>
        <source>Goal: Swoop attack</source>
        <translation>意向：俯冲攻击</translation>
    </message>
    <message>
        <source>Can take</source>
        <translation>可拿取</translation>
    </message>
    <message>
        <source>On take</source>
        <translation>拿取时</translation>
    </message>
    <message>
        <source>Requires line of sight</source>
        <translation>需要视线可及</translation>
    </message>
    <message>
        <source>Goal: Take block</source>
        <translation>意向：拿起方块</translation>
    </message>
    <message>
        <source>Max head rotation Y</source>
        <translation>头部最大 Y 旋转</translation>
    </message>
    <message>
        <source>Min distance to target</source>
        <translation>与目标的最小距离</translation>
    </message>
    <message>
        <source>On take flower</source>
        <translation>接过花时</translation>
    </message>
    <message>
        <source>Goal: Take flower</source>
        <translation>意向：接过花</translation>
    </message>
    <message>
        <source>Percent chance</source>
        <translation>百分比概率</translation>
    </message>
    <message>
        <source>Goal: Target when pushed</source>
        <translation>意向：被推挤时锁定目标</translation>
    </message>
    <message>
        <source>Goal: Teleport to owner</source>
        <translation>意向：传送到主人身边</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>What it follows.</source>
        <translation>它会跟随什么。</translation>
    </message>
    <message>
        <source>How far off it notices them.</source>
        <translation>能在多远处注意到它们。</translation>
    </message>
    <message>
        <source>How near it comes.</source>
        <translation>它会靠得多近。</translation>
    </message>
    <message>
        <source>Whether sudden moves frighten it off.</source>
        <translation>突然的动作是否会吓跑它。</translation>
    </message>
    <message>
        <source>Whether it also follows up and down.</source>
        <translation>是否也会上下跟随。</translation>
    </message>
    <message>
        <source>Follows a player who holds one of some items.</source>
        <translation>跟随手持特定物品的玩家。</translation>
    </message>
    <message>
        <source>Goal: Tempt</source>
        <translation>意向：受引诱</translation>
    </message>
    <message>
        <source>Goal: Timer flag 1</source>
        <translation>意向：计时器标志 1</translation>
    </message>
    <message>
        <source>Goal: Timer flag 2</source>
        <translation>意向：计时器标志 2</translation>
    </message>
    <message>
        <source>Goal: Timer flag 3</source>
        <translation>意向：计时器标志 3</translation>
    </message>
    <message>
        <source>Carried item switch time</source>
        <translation>手持物品切换时间</translation>
    </message>
    <message>
        <source>Remove item time</source>
        <translation>收起物品的时间</translation>
    </message>
    <message>
        <source>Goal: Trade interest</source>
        <translation>意向：交易兴趣</translation>
    </message>
    <message>
        <source>Max distance from player</source>
        <translation>与玩家的最大距离</translation>
    </message>
    <message>
        <source>Goal: Trade with player</source>
        <translation>意向：与玩家交易</translation>
    </message>
    <message>
        <source>Destination container types</source>
        <translation>目标容器类型</translation>
    </message>
    <message>
        <source>Source container types</source>
        <translation>来源容器类型</translation>
    </message>
    <message>
        <source>Allow simultaneous interaction</source>
        <translation>允许同时交互</translation>
    </message>
    <message>
        <source>Allowed items</source>
        <translation>允许的物品</translation>
    </message>
    <message>
        <source>Disallowed items</source>
        <translation>禁止的物品</translation>
    </message>
    <message>
        <source>Idle cooldown</source>
        <translation>空闲冷却时间</translation>
    </message>
    <message>
        <source>Initial cooldown</source>
        <translation>初始冷却时间</translation>
    </message>
    <message>
        <source>Interaction time</source>
        <translation>交互时间</translation>
    </message>
    <message>
        <source>Max stack size</source>
        <translation>最大堆叠数量</translation>
    </message>
    <message>
        <source>Max visited containers</source>
        <translation>最多访问的容器数</translation>
    </message>
    <message>
        <source>With matching</source>
        <translation>含有相同物品</translation>
    </message>
    <message>
        <source>With matching or empty</source>
        <translation>含有相同物品或为空</translation>
    </message>
    <message>
        <source>Place strategy</source>
        <translation>放置策略</translation>
    </message>
    <message>
        <source>Search distance</source>
        <translation>搜索距离</translation>
    </message>
    <message>
        <source>Search strategy</source>
        <translation>搜索策略</translation>
    </message>
    <message>
        <source>Goal: Transport items</source>
        <translation>意向：搬运物品</translation>
    </message>
    <message>
        <source>Approach distance</source>
        <translation>接近距离</translation>
    </message>
    <message>
        <source>Cooldown distance</source>
        <translation>冷却距离</translation>
    </message>
    <message>
        <source>Cooldown speed multiplier</source>
        <translation>冷却时的速度倍率</translation>
    </message>
    <message>
        <source>Hijack mount navigation</source>
        <translation>接管坐骑寻路</translation>
    </message>
    <message>
        <source>Reposition distance</source>
        <translation>调整位置的距离</translation>
    </message>
    <message>
        <source>Reposition speed multiplier</source>
        <translation>调整位置时的速度倍率</translation>
    </message>
    <message>
        <source>Weapon min speed multiplier</source>
        <translation>武器最低速度倍率</translation>
    </message>
    <message>
        <source>Weapon reach multiplier</source>
        <translation>武器攻击距离倍率</translation>
    </message>
    <message>
        <source>Goal: Use kinetic weapon</source>
        <translation>意向：使用动能武器</translation>
    </message>
    <message>
        <source>Goal: Vex copy owner target</source>
        <translation>意向：恼鬼沿用主人的目标</translation>
    </message>
    <message>
        <source>Goal: Vex random move</source>
        <translation>意向：恼鬼随机移动</translation>
    </message>
    <message>
        <source>Goal: Wither random attack position goal</source>
        <translation>意向：凋灵随机攻击位置</translation>
    </message>
    <message>
        <source>Goal: Wither target highest damage</source>
        <translation>意向：凋灵锁定伤害最高者</translation>
    </message>
    <message>
        <source>Sound delay max</source>
        <translation>最长音效延迟</translation>
    </message>
    <message>
        <source>Sound delay min</source>
        <translation>最短音效延迟</translation>
    </message>
    <message>
        <source>Goal: Work</source>
        <translation>意向：工作</translation>
    </message>
    <message>
        <source>Block interaction max</source>
        <translation>最大方块交互次数</translation>
    </message>
    <message>
        <source>Can empty composter</source>
        <translation>可清空堆肥桶</translation>
    </message>
    <message>
        <source>Can fill composter</source>
        <translation>可填充堆肥桶</translation>
    </message>
    <message>
        <source>Items per use max</source>
        <translation>每次最多使用的物品数</translation>
    </message>
    <message>
        <source>Min item count</source>
        <translation>最少物品数量</translation>
    </message>
    <message>
        <source>Use block max</source>
        <translation>使用方块的上限</translation>
    </message>
    <message>
        <source>Use block min</source>
        <translation>使用方块的下限</translation>
    </message>
    <message>
        <source>Goal: Work composter</source>
        <translation>意向：使用堆肥桶</translation>
    </message>
    <message>
        <source>Birth event</source>
        <translation>出生事件</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Add state</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Block with details</source>
        <translation>带详细信息的方块</translation>
    </message>
    <message>
        <source>Block climber</source>
        <translation>方块攀爬者</translation>
    </message>
    <message>
        <source>Block list</source>
        <translation>方块列表</translation>
    </message>
    <message>
        <source>On break</source>
        <translation>破坏时</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Sensor radius</source>
        <translation>感应半径</translation>
    </message>
    <message>
        <source>Block sensor</source>
        <translation>方块感应器</translation>
    </message>
    <message>
        <source>Block types</source>
        <translation>方块类型</translation>
    </message>
    <message>
        <source>Add block</source>
        <translation>添加方块</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Blocks to avoid</source>
        <translation>要避开的方块</translation>
    </message>
    <message>
        <source>Blocks that paths go around.</source>
        <translation>寻路时绕开的方块。</translation>
    </message>
    <message>
        <source>Body rotation always follows head</source>
        <translation>身体始终随头部转动</translation>
    </message>
    <message>
        <source>Body rotation axis aligned</source>
        <translation>身体朝向对齐坐标轴</translation>
    </message>
    <message>
        <source>Body rotation blocked</source>
        <translation>禁止身体转动</translation>
    </message>
    <message>
        <source>Body rotation locked to vehicle</source>
        <translation>身体朝向锁定于载具</translation>
    </message>
    <message>
        <source>Bare value</source>
        <translation>直接填值</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Boost items</source>
        <translation>加速物品</translation>
    </message>
    <message>
        <source>Boostable</source>
        <translation>可加速</translation>
    </message>
    <message>
        <source>HUD range</source>
        <translation>HUD 显示范围</translation>
    </message>
    <message>
        <source>Should darken sky</source>
        <translation>使天空变暗</translation>
    </message>
    <message>
        <source>Shows a boss bar.</source>
        <translation>显示 Boss 栏。</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Both allele</source>
        <translation>双等位基因</translation>
    </message>
    <message>
        <source>Breakable blocks</source>
        <translation>可破坏的方块</translation>
    </message>
    <message>
        <source>Breaks certain blocks that it touches.</source>
        <translation>破坏它接触到的特定方块。</translation>
    </message>
    <message>
        <source>Break blocks</source>
        <translation>破坏方块</translation>
    </message>
    <message>
        <source>Total supply</source>
        <translation>氧气总量</translation>
    </message>
    <message>
        <source>How long it can hold its breath.</source>
        <translation>它能憋气多久。</translation>
    </message>
    <message>
        <source>Suffocate time</source>
        <translation>窒息时间</translation>
    </message>
    <message>
        <source>Sets the time between hurts once its breath is gone.</source>
        <translation>设置氧气耗尽后两次伤害之间的时间。</translation>
    </message>
    <message>
        <source>Inhale time</source>
        <translation>吸气时间</translation>
    </message>
    <message>
        <source>How long it takes to get its breath back.</source>
        <translation>恢复氧气需要多久。</translation>
    </message>
    <message>
        <source>Breathes air</source>
        <translation>可在空气中呼吸</translation>
    </message>
    <message>
        <source>Off for fish.</source>
        <translation>鱼类应关闭。</translation>
    </message>
    <message>
        <source>Breathes water</source>
        <translation>可在水中呼吸</translation>
    </message>
    <message>
        <source>On for fish and amphibians.</source>
        <translation>鱼类和两栖动物应开启。</translation>
    </message>
    <message>
        <source>Breathes lava</source>
        <translation>可在熔岩中呼吸</translation>
    </message>
    <message>
        <source>Whether it can breathe in lava.</source>
        <translation>能否在熔岩中呼吸。</translation>
    </message>
    <message>
        <source>Breathes solids</source>
        <translation>可在固体中呼吸</translation>
    </message>
    <message>
        <source>Whether it is safe inside blocks.</source>
        <translation>在方块内部是否安全。</translation>
    </message>
    <message>
        <source>Generates bubbles</source>
        <translation>产生气泡</translation>
    </message>
    <message>
        <source>Whether it blows bubbles under water.</source>
        <translation>在水下是否吐泡泡。</translation>
    </message>
    <message>
        <source>Breathe blocks</source>
        <translation>可呼吸的方块</translation>
    </message>
    <message>
        <source>Further blocks that it can breathe in.</source>
        <translation>它还能在哪些方块中呼吸。</translation>
    </message>
    <message>
        <source>Non breathe blocks</source>
        <translation>不可呼吸的方块</translation>
    </message>
    <message>
        <source>Blocks that it cannot breathe in.</source>
        <translation>它无法在其中呼吸的方块。</translation>
    </message>
    <message>
        <source>Can dehydrate</source>
        <translation>会脱水</translation>
    </message>
    <message>
        <source>Where it can breathe, and how long it lasts elsewhere.</source>
        <translation>它能在哪里呼吸，以及在别处能坚持多久。</translation>
    </message>
    <message>
        <source>Breathable</source>
        <translation>呼吸能力</translation>
    </message>
    <message>
        <source>Breed event</source>
        <translation>繁殖事件</translation>
    </message>
    <message>
        <source>Breed items</source>
        <translation>繁殖物品</translation>
    </message>
    <message>
        <source>Food that makes it look for a mate.</source>
        <translation>让它寻找配偶的食物。</translation>
    </message>
    <message>
        <source>Add mate</source>
        <translation>添加配偶</translation>
    </message>
    <message>
        <source>By mate</source>
        <translation>按配偶</translation>
    </message>
    <message>
        <source>Pair, in older formats</source>
        <translation>单个配对（旧格式）</translation>
    </message>
    <message>
        <source>Pairs, in older formats</source>
        <translation>多个配对（旧格式）</translation>
    </message>
    <message>
        <source>Breeds with</source>
        <translation>繁殖对象</translation>
    </message>
    <message>
        <source>What it can mate with.</source>
        <translation>它可以与什么交配。</translation>
    </message>
    <message>
        <source>Require tame</source>
        <translation>需要驯服</translation>
    </message>
    <message>
        <source>Turn this off for an animal that cannot be tamed.</source>
        <translation>无法驯服的动物请关闭此项。</translation>
    </message>
    <message>
        <source>Breed cooldown</source>
        <translation>繁殖冷却时间</translation>
    </message>
    <message>
        <source>The wait before it can breed again.</source>
        <translation>再次繁殖前的等待时间。</translation>
    </message>
    <message>
        <source>Require full health</source>
        <translation>需要满生命值</translation>
    </message>
    <message>
        <source>Whether it must be unhurt.</source>
        <translation>是否必须未受伤。</translation>
    </message>
    <message>
        <source>Allow sitting</source>
        <translation>允许坐着</translation>
    </message>
    <message>
        <source>Whether it may be sitting.</source>
        <translation>是否可以处于坐下状态。</translation>
    </message>
    <message>
        <source>Causes pregnancy</source>
        <translation>导致怀孕</translation>
    </message>
    <message>
        <source>Makes it pregnant instead of giving a baby at once.</source>
        <translation>使它怀孕，而不是立即产下幼体。</translation>
    </message>
    <message>
        <source>Extra baby chance</source>
        <translation>额外幼体概率</translation>
    </message>
    <message>
        <source>The chance of each further baby.</source>
        <translation>每多产下一只幼体的概率。</translation>
    </message>
    <message>
        <source>Love filters</source>
        <translation>求偶过滤器</translation>
    </message>
    <message>
        <source>What must hold for feeding to work.</source>
        <translation>喂食生效所需满足的条件。</translation>
    </message>
    <message>
        <source>Blend attributes</source>
        <translation>混合属性</translation>
    </message>
    <message>
        <source>Deny parents variant</source>
        <translation>拒绝亲代变种</translation>
    </message>
    <message>
        <source>Environment requirements</source>
        <translation>环境要求</translation>
    </message>
    <message>
        <source>Inherit tamed</source>
        <translation>继承驯服状态</translation>
    </message>
    <message>
        <source>Mutation factor</source>
        <translation>变异系数</translation>
    </message>
    <message>
        <source>Mutation strategy</source>
        <translation>变异策略</translation>
    </message>
    <message>
        <source>Parent centric attribute blending</source>
        <translation>以亲代为中心的属性混合</translation>
    </message>
    <message>
        <source>Property inheritance</source>
        <translation>属性继承</translation>
    </message>
    <message>
        <source>Random variant mutation interval</source>
        <translation>变种随机变异区间</translation>
    </message>
    <message>
        <source>Random extra variant mutation interval</source>
        <translation>额外变种随机变异区间</translation>
    </message>
    <message>
        <source>Lets players breed it. It also needs the Breed goal.</source>
        <translation>允许玩家繁殖它。还需要“繁殖”意向。</translation>
    </message>
    <message>
        <source>Breedable</source>
        <translation>可繁殖</translation>
    </message>
    <message>
        <source>Bribe items</source>
        <translation>收买物品</translation>
    </message>
    <message>
        <source>Bribe cooldown</source>
        <translation>收买冷却时间</translation>
    </message>
    <message>
        <source>Bribeable</source>
        <translation>可收买</translation>
    </message>
    <message>
        <source>Broadcast anger on attack</source>
        <translation>攻击时广播愤怒</translation>
    </message>
    <message>
        <source>Broadcast filters</source>
        <translation>广播过滤器</translation>
    </message>
    <message>
        <source>Broadcast targets</source>
        <translation>广播目标</translation>
    </message>
    <message>
        <source>Bucketable</source>
        <translation>可装桶</translation>
    </message>
    <message>
        <source>Movement type</source>
        <translation>移动类型</translation>
    </message>
    <message>
        <source>Can auto step from liquid</source>
        <translation>可从液体自动上岸</translation>
    </message>
    <message>
        <source>Apply gravity</source>
        <translation>应用重力</translation>
    </message>
    <message>
        <source>Base buoyancy</source>
        <translation>基础浮力</translation>
    </message>
    <message>
        <source>Big wave probability</source>
        <translation>大浪概率</translation>
    </message>
    <message>
        <source>Big wave speed</source>
        <translation>大浪速度</translation>
    </message>
    <message>
        <source>Drag down on buoyancy removed</source>
        <translation>失去浮力时的下拉力</translation>
    </message>
    <message>
        <source>Liquid blocks</source>
        <translation>液体方块</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>浮力</translation>
    </message>
    <message>
        <source>Simulate waves</source>
        <translation>模拟波浪</translation>
    </message>
    <message>
        <source>Makes it float on liquids, as a boat does.</source>
        <translation>使它像船一样浮在液体上。</translation>
    </message>
    <message>
        <source>Buoyant</source>
        <translation>可漂浮</translation>
    </message>
    <message>
        <source>Slot: Weapon: Offhand</source>
        <translation>槽位：武器：副手</translation>
    </message>
    <message>
        <source>Protection slot</source>
        <translation>防护槽位</translation>
    </message>
    <message>
        <source>Sets it on fire in the sun.</source>
        <translation>使它在阳光下着火。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Burns in daylight</source>
        <translation>在日光下燃烧</translation>
    </message>
    <message>
        <source>Calm event</source>
        <translation>平静事件</translation>
    </message>
    <message>
        <source>Camera relax distance smoothing</source>
        <translation>镜头距离回复平滑度</translation>
    </message>
    <message>
        <source>Can breach</source>
        <translation>可跃出水面</translation>
    </message>
    <message>
        <source>Whether it may leap out of the water.</source>
        <translation>是否可以跃出水面。</translation>
    </message>
    <message>
        <source>Can break doors</source>
        <translation>可破门</translation>
    </message>
    <message>
        <source>Whether paths may go through doors that it has to break.</source>
        <translation>路径是否可以穿过需要破坏的门。</translation>
    </message>
    <message>
        <source>Lets it climb ladders.</source>
        <translation>使它能爬梯子。</translation>
    </message>
    <message>
        <source>Can climb</source>
        <translation>可攀爬</translation>
    </message>
    <message>
        <source>Can float</source>
        <translation>可漂浮</translation>
    </message>
    <message>
        <source>Lets its paths leave the ground.</source>
        <translation>允许其路径离开地面。</translation>
    </message>
    <message>
        <source>Can fly</source>
        <translation>可飞行</translation>
    </message>
    <message>
        <source>Can join raid</source>
        <translation>可加入袭击</translation>
    </message>
    <message>
        <source>Can jump</source>
        <translation>可跳跃</translation>
    </message>
    <message>
        <source>Whether paths may go up a block.</source>
        <translation>路径是否可以登上一格高的方块。</translation>
    </message>
    <message>
        <source>Can open doors</source>
        <translation>可开门</translation>
    </message>
    <message>
        <source>Whether paths may go through doors that it has to open.</source>
        <translation>路径是否可以穿过需要打开的门。</translation>
    </message>
    <message>
        <source>Can open iron doors</source>
        <translation>可开铁门</translation>
    </message>
    <message>
        <source>Can pass doors</source>
        <translation>可通过门</translation>
    </message>
    <message>
        <source>Whether paths may go through open doors.</source>
        <translation>路径是否可以穿过开着的门。</translation>
    </message>
    <message>
        <source>Can path from air</source>
        <translation>可从空中寻路</translation>
    </message>
    <message>
        <source>Whether it may start a path in mid-air.</source>
        <translation>是否可以在半空中开始寻路。</translation>
    </message>
    <message>
        <source>Can path over lava</source>
        <translation>可在熔岩上寻路</translation>
    </message>
    <message>
        <source>Whether paths may run along lava.</source>
        <translation>路径是否可以经过熔岩表面。</translation>
    </message>
    <message>
        <source>Can path over water</source>
        <translation>可在水面上寻路</translation>
    </message>
    <message>
        <source>Whether paths may run along the water&apos;s surface.</source>
        <translation>路径是否可以经过水面。</translation>
    </message>
    <message>
        <source>Can power jump</source>
        <translation>可蓄力跳跃</translation>
    </message>
    <message>
        <source>Can sink</source>
        <translation>会下沉</translation>
    </message>
    <message>
        <source>Whether it sinks in water.</source>
        <translation>在水中是否下沉。</translation>
    </message>
    <message>
        <source>Can spread on fire</source>
        <translation>着火时可蔓延</translation>
    </message>
    <message>
        <source>Can swim</source>
        <translation>可游泳</translation>
    </message>
    <message>
        <source>Whether paths may go through water.</source>
        <translation>路径是否可以穿过水。</translation>
    </message>
    <message>
        <source>Can tempt while ridden</source>
        <translation>被骑乘时可引诱</translation>
    </message>
    <message>
        <source>Can walk</source>
        <translation>可行走</translation>
    </message>
    <message>
        <source>Whether paths may cross land.</source>
        <translation>路径是否可以经过陆地。</translation>
    </message>
    <message>
        <source>Can walk in lava</source>
        <translation>可在熔岩中行走</translation>
    </message>
    <message>
        <source>Can work in rain</source>
        <translation>可在雨中工作</translation>
    </message>
    <message>
        <source>Cannot be attacked</source>
        <translation>无法被攻击</translation>
    </message>
    <message>
        <source>Cast duration</source>
        <translation>施法时长</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>铁砧</translation>
    </message>
    <message>
        <source>Block explosion</source>
        <translation>方块爆炸</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>营火</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>冲撞</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Dehydration</source>
        <translation>脱水</translation>
    </message>
    <message>
        <source>Drowning</source>
        <translation>溺水</translation>
    </message>
    <message>
        <source>Entity attack</source>
        <translation>实体攻击</translation>
    </message>
    <message>
        <source>Entity explosion</source>
        <translation>实体爆炸</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>坠落</translation>
    </message>
    <message>
        <source>Falling block</source>
        <translation>下落的方块</translation>
    </message>
    <message>
        <source>Fatal</source>
        <translation>致命</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Fire tick</source>
        <translation>着火</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Fly into wall</source>
        <translation>飞行撞墙</translation>
    </message>
    <message>
        <source>Freezing</source>
        <translation>冰冻</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Mace smash</source>
        <translation>重锤猛击</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>魔法</translation>
    </message>
    <message>
        <source>Magma</source>
        <translation>岩浆块</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>活塞</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>弹射物</translation>
    </message>
    <message>
        <source>Ram attack</source>
        <translation>顶撞攻击</translation>
    </message>
    <message>
        <source>Self destruct</source>
        <translation>自毁</translation>
    </message>
    <message>
        <source>Sonic boom</source>
        <translation>音爆</translation>
    </message>
    <message>
        <source>Soul campfire</source>
        <translation>灵魂营火</translation>
    </message>
    <message>
        <source>Stalactite</source>
        <translation>钟乳石</translation>
    </message>
    <message>
        <source>Stalagmite</source>
        <translation>石笋</translation>
    </message>
    <message>
        <source>Starve</source>
        <translation>饥饿</translation>
    </message>
    <message>
        <source>Suffocation</source>
        <translation>窒息</translation>
    </message>
    <message>
        <source>Suicide</source>
        <translation>自杀</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>荆棘</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>虚空</translation>
    </message>
    <message>
        <source>Wither</source>
        <translation>凋零</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Celebration targets</source>
        <translation>庆祝目标</translation>
    </message>
    <message>
        <source>Celebrate sound</source>
        <translation>庆祝音效</translation>
    </message>
    <message>
        <source>Celebrate hunt</source>
        <translation>庆祝狩猎</translation>
    </message>
    <message>
        <source>Check if outnumbered</source>
        <translation>检查是否寡不敌众</translation>
    </message>
    <message>
        <source>Check if target is immersed in water</source>
        <translation>检查目标是否浸在水中</translation>
    </message>
    <message>
        <source>Visible to resource packs</source>
        <translation>对资源包可见</translation>
    </message>
    <message>
        <source>The side of its square footprint.</source>
        <translation>正方形底面的边长。</translation>
    </message>
    <message>
        <source>From the feet up.</source>
        <translation>从脚底向上算起。</translation>
    </message>
    <message>
        <source>The box that bumps into blocks and takes hits. It stands on the feet, and Scale multiplies it.</source>
        <translation>与方块碰撞并承受攻击的箱体。它以脚底为底面，并随“缩放”成倍变化。</translation>
    </message>
    <message>
        <source>Collision box</source>
        <translation>碰撞箱</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Its dye colour, as of a sheep&apos;s wool or a wolf&apos;s collar.</source>
        <translation>它的染色，如绵羊的羊毛或狼的项圈。</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>第二颜色</translation>
    </message>
    <message>
        <source>Apply to family</source>
        <translation>应用于同族</translation>
    </message>
    <message>
        <source>Apply to self</source>
        <translation>应用于自身</translation>
    </message>
    <message>
        <source>Regeneration duration</source>
        <translation>生命恢复持续时间</translation>
    </message>
    <message>
        <source>Combat regeneration</source>
        <translation>战斗生命恢复</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>添加组</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Max dropped ticks</source>
        <translation>最大丢弃刻数</translation>
    </message>
    <message>
        <source>Default values</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Conditional values</source>
        <translation>条件值</translation>
    </message>
    <message>
        <source>Sends fewer updates about it to distant players.</source>
        <translation>减少向远处玩家发送的关于它的更新。</translation>
    </message>
    <message>
        <source>Conditional bandwidth optimization</source>
        <translation>条件带宽优化</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>注视</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Control flags</source>
        <translation>控制标志</translation>
    </message>
    <message>
        <source>Convert trades economy</source>
        <translation>转换交易经济</translation>
    </message>
    <message>
        <source>Copper event</source>
        <translation>铜事件</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Hitboxes</source>
        <translation>受击箱</translation>
    </message>
    <message>
        <source>Each has a size and a centre, in blocks from the feet.</source>
        <translation>每个都有尺寸和中心，单位为格，从脚底算起。</translation>
    </message>
    <message>
        <source>Boxes that attacks hit, in place of the collision box.</source>
        <translation>代替碰撞箱承受攻击的箱体。</translation>
    </message>
    <message>
        <source>Hit boxes</source>
        <translation>受击箱</translation>
    </message>
    <message>
        <source>Added damage</source>
        <translation>附加伤害</translation>
    </message>
    <message>
        <source>Damage multiplier</source>
        <translation>伤害倍率</translation>
    </message>
    <message>
        <source>Damage per hurt</source>
        <translation>每次伤害量</translation>
    </message>
    <message>
        <source>Time between hurt</source>
        <translation>伤害间隔</translation>
    </message>
    <message>
        <source>Hurts it at a steady rate.</source>
        <translation>以固定频率对它造成伤害。</translation>
    </message>
    <message>
        <source>Damage over time</source>
        <translation>持续伤害</translation>
    </message>
    <message>
        <source>Deals damage</source>
        <translation>造成伤害</translation>
    </message>
    <message>
        <source>Add trigger</source>
        <translation>添加触发器</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Changes, cancels or reacts to the damage that it takes.</source>
        <translation>更改、取消它受到的伤害，或对此作出反应。</translation>
    </message>
    <message>
        <source>Damage sensor</source>
        <translation>伤害感应器</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Can dash underwater</source>
        <translation>可在水下冲刺</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Lets its rider make it lunge.</source>
        <translation>允许骑乘者让它向前猛冲。</translation>
    </message>
    <message>
        <source>Dash action</source>
        <translation>冲刺动作</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No but side effects apply</source>
        <translation>否，但副作用生效</translation>
    </message>
    <message>
        <source>No but entity effects apply</source>
        <translation>否，但实体效果生效</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Yes or no, in older formats</source>
        <translation>是或否（旧格式）</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Default look angle</source>
        <translation>默认视角</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Delay per summon</source>
        <translation>每次召唤的延迟</translation>
    </message>
    <message>
        <source>Despawn from distance</source>
        <translation>因距离消失</translation>
    </message>
    <message>
        <source>It may go beyond the nearer distance, and does beyond the farther.</source>
        <translation>超过较近的距离时可能消失，超过较远的距离时必定消失。</translation>
    </message>
    <message>
        <source>Despawn from chance</source>
        <translation>随机消失</translation>
    </message>
    <message>
        <source>Whether it may go at random.</source>
        <translation>是否可能随机消失。</translation>
    </message>
    <message>
        <source>Despawn from inactivity</source>
        <translation>因不活动而消失</translation>
    </message>
    <message>
        <source>Whether it may go after standing idle.</source>
        <translation>长时间空闲后是否可能消失。</translation>
    </message>
    <message>
        <source>Despawn from simulation edge</source>
        <translation>在模拟边缘消失</translation>
    </message>
    <message>
        <source>Whether it goes at the edge of the simulated area.</source>
        <translation>在模拟区域的边缘是否消失。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>A condition of your own for removing it.</source>
        <translation>自定义的移除条件。</translation>
    </message>
    <message>
        <source>Min range inactivity timer</source>
        <translation>最小范围不活动计时</translation>
    </message>
    <message>
        <source>Min range random chance</source>
        <translation>最小范围随机概率</translation>
    </message>
    <message>
        <source>Lets the game remove it when no player is near.</source>
        <translation>允许游戏在附近没有玩家时将它移除。</translation>
    </message>
    <message>
        <source>Despawn</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Dimension bound</source>
        <translation>限定维度</translation>
    </message>
    <message>
        <source>Dismount mode</source>
        <translation>下坐骑方式</translation>
    </message>
    <message>
        <source>Display name</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>Do casting</source>
        <translation>进行施法</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>脚部</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>物品栏</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>腿部</translation>
    </message>
    <message>
        <source>Main hand</source>
        <translation>主手</translation>
    </message>
    <message>
        <source>Torso</source>
        <translation>躯干</translation>
    </message>
    <message>
        <source>Off hand</source>
        <translation>副手</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>域</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Drop chance</source>
        <translation>掉落概率</translation>
    </message>
    <message>
        <source>Drop item slot</source>
        <translation>掉落物品的槽位</translation>
    </message>
    <message>
        <source>Drop item Y offset</source>
        <translation>掉落物品的 Y 偏移</translation>
    </message>
    <message>
        <source>Dried out event</source>
        <translation>干透事件</translation>
    </message>
    <message>
        <source>Recover after dried out event</source>
        <translation>干透后恢复事件</translation>
    </message>
    <message>
        <source>Stopped drying out event</source>
        <translation>停止变干事件</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>总时间</translation>
    </message>
    <message>
        <source>Water bottle refill time</source>
        <translation>水瓶补充的时间</translation>
    </message>
    <message>
        <source>Drying out timer</source>
        <translation>变干计时器</translation>
    </message>
    <message>
        <source>Duration range</source>
        <translation>持续时间范围</translation>
    </message>
    <message>
        <source>Dwelling type</source>
        <translation>居所类型</translation>
    </message>
    <message>
        <source>Dwelling role</source>
        <translation>居所角色</translation>
    </message>
    <message>
        <source>Update interval base</source>
        <translation>基础更新间隔</translation>
    </message>
    <message>
        <source>Update interval variant</source>
        <translation>更新间隔浮动</translation>
    </message>
    <message>
        <source>Can find point of interest</source>
        <translation>可寻找兴趣点</translation>
    </message>
    <message>
        <source>First founding reward</source>
        <translation>首次建立奖励</translation>
    </message>
    <message>
        <source>Can migrate</source>
        <translation>可迁移</translation>
    </message>
    <message>
        <source>Dwelling bounds tolerance</source>
        <translation>居所边界容差</translation>
    </message>
    <message>
        <source>Preferred profession</source>
        <translation>偏好的职业</translation>
    </message>
    <message>
        <source>Dweller role</source>
        <translation>居民角色</translation>
    </message>
    <message>
        <source>Dweller</source>
        <translation>居民</translation>
    </message>
    <message>
        <source>Eat block</source>
        <translation>吃方块</translation>
    </message>
    <message>
        <source>Cured discount</source>
        <translation>治愈折扣</translation>
    </message>
    <message>
        <source>Hero demand discount</source>
        <translation>英雄需求折扣</translation>
    </message>
    <message>
        <source>Max cured discount</source>
        <translation>最大治愈折扣</translation>
    </message>
    <message>
        <source>Max nearby cured discount</source>
        <translation>最大附近治愈折扣</translation>
    </message>
    <message>
        <source>Nearby cured discount</source>
        <translation>附近治愈折扣</translation>
    </message>
    <message>
        <source>Show trade screen</source>
        <translation>显示交易界面</translation>
    </message>
    <message>
        <source>Use legacy price formula</source>
        <translation>使用旧版价格公式</translation>
    </message>
    <message>
        <source>Economy trade table</source>
        <translation>经济交易表</translation>
    </message>
    <message>
        <source>Either allele</source>
        <translation>任一等位基因</translation>
    </message>
    <message>
        <source>Entered block event</source>
        <translation>进入方块事件</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>Its id, as namespace:name. One in the minecraft namespace replaces the game&apos;s entity.</source>
        <translation>它的 ID，格式为 namespace:name。使用 minecraft 命名空间会替换游戏自带的实体。</translation>
    </message>
    <message>
        <source>Has a spawn egg</source>
        <translation>有刷怪蛋</translation>
    </message>
    <message>
        <source>Can be summoned</source>
        <translation>可召唤</translation>
    </message>
    <message>
        <source>Whether /summon accepts it.</source>
        <translation>能否用 /summon 召唤。</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Misc</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境生物</translation>
    </message>
    <message>
        <source>Water ambient</source>
        <translation>水下环境生物</translation>
    </message>
    <message>
        <source>Water creature</source>
        <translation>水生生物</translation>
    </message>
    <message>
        <source>Underground water creature</source>
        <translation>地下水生生物</translation>
    </message>
    <message>
        <source>Axolotls</source>
        <translation>美西螈</translation>
    </message>
    <message>
        <source>Spawn category</source>
        <translation>生成类别</translation>
    </message>
    <message>
        <source>The population that it counts towards.</source>
        <translation>它计入哪一类种群数量。</translation>
    </message>
    <message>
        <source>Borrows the code of</source>
        <translation>借用代码的实体</translation>
    </message>
    <message>
        <source>One of the game&apos;s entities, whose built-in behaviour it takes on.</source>
        <translation>游戏自带的某个实体，它将沿用该实体的内置行为。</translation>
    </message>
    <message>
        <source>Experimental</source>
        <translation>实验性</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Add value</source>
        <translation>添加值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>One of several names</source>
        <translation>多个名称之一</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Values that it remembers, as namespace:name. Events set them and filters test them.</source>
        <translation>它会记住的值，格式为 namespace:name。由事件设置，由过滤器检测。</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Short names for the behavior pack&apos;s animations and controllers. They draw nothing.</source>
        <translation>行为包中动画和控制器的短名称。它们不绘制任何内容。</translation>
    </message>
    <message>
        <source>Add timeline</source>
        <translation>添加时间轴</translation>
    </message>
    <message>
        <source>Add name</source>
        <translation>添加名称</translation>
    </message>
    <message>
        <source>Name with condition</source>
        <translation>带条件的名称</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>播放动画</translation>
    </message>
    <message>
        <source>Running timelines</source>
        <translation>运行的时间轴</translation>
    </message>
    <message>
        <source>Sets of components that events switch on and off.</source>
        <translation>由事件启用和停用的成组组件。</translation>
    </message>
    <message>
        <source>What it has from the start.</source>
        <translation>它一开始就拥有的组件。</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>What happens when something fires an event.</source>
        <translation>事件被触发时会发生什么。</translation>
    </message>
    <message>
        <source>Do not upgrade</source>
        <translation>不升级</translation>
    </message>
    <message>
        <source>Entity filter</source>
        <translation>实体过滤器</translation>
    </message>
    <message>
        <source>Entity lifespan</source>
        <translation>实体存在时间</translation>
    </message>
    <message>
        <source>Relative range</source>
        <translation>相对范围</translation>
    </message>
    <message>
        <source>Subsensors</source>
        <translation>子感应器</translation>
    </message>
    <message>
        <source>Maximum count</source>
        <translation>最大数量</translation>
    </message>
    <message>
        <source>Minimum count</source>
        <translation>最小数量</translation>
    </message>
    <message>
        <source>Y offset</source>
        <translation>Y 偏移</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Event filters</source>
        <translation>事件过滤器</translation>
    </message>
    <message>
        <source>Require all</source>
        <translation>要求全部满足</translation>
    </message>
    <message>
        <source>Fires events when other entities are near.</source>
        <translation>附近有其他实体时触发事件。</translation>
    </message>
    <message>
        <source>Entity sensor</source>
        <translation>实体感应器</translation>
    </message>
    <message>
        <source>Entity type</source>
        <translation>实体类型</translation>
    </message>
    <message>
        <source>Add kind of entity</source>
        <translation>添加实体种类</translation>
    </message>
    <message>
        <source>On environment</source>
        <translation>满足环境条件时</translation>
    </message>
    <message>
        <source>Fires events whenever their filters hold, checked every tick.</source>
        <translation>每刻检查一次，只要过滤器满足就触发事件。</translation>
    </message>
    <message>
        <source>Environment sensor</source>
        <translation>环境感应器</translation>
    </message>
    <message>
        <source>Equip item</source>
        <translation>装备物品</translation>
    </message>
    <message>
        <source>Equip item slot</source>
        <translation>装备物品的槽位</translation>
    </message>
    <message>
        <source>Slot drop chance</source>
        <translation>槽位掉落概率</translation>
    </message>
    <message>
        <source>What it spawns holding and wearing.</source>
        <translation>生成时手持和穿戴的物品。</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>装备</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Slots that players can fill, such as a saddle&apos;s.</source>
        <translation>玩家可以放入物品的槽位，例如鞍槽。</translation>
    </message>
    <message>
        <source>Equippable</source>
        <translation>可装备</translation>
    </message>
    <message>
        <source>Lunge</source>
        <translation>突进</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>治疗</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>疾跑</translation>
    </message>
    <message>
        <source>Sprint jump</source>
        <translation>疾跑跳跃</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>游泳</translation>
    </message>
    <message>
        <source>Exhaustion values</source>
        <translation>消耗度数值</translation>
    </message>
    <message>
        <source>Exited block event</source>
        <translation>离开方块事件</translation>
    </message>
    <message>
        <source>On death</source>
        <translation>死亡时</translation>
    </message>
    <message>
        <source>A number, or Molang.</source>
        <translation>数字或 Molang。</translation>
    </message>
    <message>
        <source>On bred</source>
        <translation>繁殖时</translation>
    </message>
    <message>
        <source>For breeding it. A number, or Molang.</source>
        <translation>繁殖它时获得。数字或 Molang。</translation>
    </message>
    <message>
        <source>The experience that it gives.</source>
        <translation>它给予的经验。</translation>
    </message>
    <message>
        <source>Experience reward</source>
        <translation>经验奖励</translation>
    </message>
    <message>
        <source>Damage scaling</source>
        <translation>伤害缩放</translation>
    </message>
    <message>
        <source>Toggles blocks</source>
        <translation>切换方块状态</translation>
    </message>
    <message>
        <source>Knockback scaling</source>
        <translation>击退缩放</translation>
    </message>
    <message>
        <source>Particle effect</source>
        <translation>粒子效果</translation>
    </message>
    <message>
        <source>Sound effect</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Negates fall damage</source>
        <translation>抵消摔落伤害</translation>
    </message>
    <message>
        <source>Allow underwater</source>
        <translation>允许在水下</translation>
    </message>
    <message>
        <source>Causes fire</source>
        <translation>引发火焰</translation>
    </message>
    <message>
        <source>Destroy affected by griefing</source>
        <translation>破坏受生物破坏规则影响</translation>
    </message>
    <message>
        <source>Fuse length</source>
        <translation>引信时长</translation>
    </message>
    <message>
        <source>Fuse lit</source>
        <translation>引信已点燃</translation>
    </message>
    <message>
        <source>Max resistance</source>
        <translation>最大抗性</translation>
    </message>
    <message>
        <source>Usual form</source>
        <translation>常规形式</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Makes it explode.</source>
        <translation>使它爆炸。</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Multiply reduced</source>
        <translation>衰减后相乘</translation>
    </message>
    <message>
        <source>Reapply default</source>
        <translation>重新应用默认值</translation>
    </message>
    <message>
        <source>Extra knockback approach</source>
        <translation>额外击退方式</translation>
    </message>
    <message>
        <source>Extra variant</source>
        <translation>额外变种</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>Which entities</source>
        <translation>哪些实体</translation>
    </message>
    <message>
        <source>Find players only</source>
        <translation>仅寻找玩家</translation>
    </message>
    <message>
        <source>Fire affected by griefing</source>
        <translation>起火受生物破坏规则影响</translation>
    </message>
    <message>
        <source>Keeps fire from hurting it.</source>
        <translation>使它不受火焰伤害。</translation>
    </message>
    <message>
        <source>Fire immune</source>
        <translation>免疫火焰</translation>
    </message>
    <message>
        <source>Flight speed</source>
        <translation>飞行速度</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>单个数字</translation>
    </message>
    <message>
        <source>Floats in liquid</source>
        <translation>在液体中漂浮</translation>
    </message>
    <message>
        <source>Block weight</source>
        <translation>方块权重</translation>
    </message>
    <message>
        <source>Breach influence</source>
        <translation>跃出水面的影响</translation>
    </message>
    <message>
        <source>Cohesion threshold</source>
        <translation>聚合阈值</translation>
    </message>
    <message>
        <source>Cohesion weight</source>
        <translation>聚合权重</translation>
    </message>
    <message>
        <source>Goal weight</source>
        <translation>目标权重</translation>
    </message>
    <message>
        <source>High flock limit</source>
        <translation>群体数量上限</translation>
    </message>
    <message>
        <source>Influence radius</source>
        <translation>影响半径</translation>
    </message>
    <message>
        <source>Loner chance</source>
        <translation>独行概率</translation>
    </message>
    <message>
        <source>Low flock limit</source>
        <translation>群体数量下限</translation>
    </message>
    <message>
        <source>Match variants</source>
        <translation>匹配变种</translation>
    </message>
    <message>
        <source>Max height</source>
        <translation>最大高度</translation>
    </message>
    <message>
        <source>Min height</source>
        <translation>最小高度</translation>
    </message>
    <message>
        <source>Separation threshold</source>
        <translation>分离阈值</translation>
    </message>
    <message>
        <source>Separation weight</source>
        <translation>分离权重</translation>
    </message>
    <message>
        <source>Makes it swim in a school.</source>
        <translation>使它成群游动。</translation>
    </message>
    <message>
        <source>Flocking</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>How fast it flies.</source>
        <translation>它飞得多快。</translation>
    </message>
    <message>
        <source>How far, in blocks, it keeps after a target.</source>
        <translation>它会追踪目标多远，单位为格。</translation>
    </message>
    <message>
        <source>Foot size</source>
        <translation>脚部大小</translation>
    </message>
    <message>
        <source>Free camera controlled</source>
        <translation>自由镜头控制</translation>
    </message>
    <message>
        <source>Friction modifier</source>
        <translation>摩擦力修正</translation>
    </message>
    <message>
        <source>Emit flap</source>
        <translation>发出振翅事件</translation>
    </message>
    <message>
        <source>Emit move</source>
        <translation>发出移动事件</translation>
    </message>
    <message>
        <source>Emit swim</source>
        <translation>发出游泳事件</translation>
    </message>
    <message>
        <source>Game event movement tracking</source>
        <translation>游戏事件移动追踪</translation>
    </message>
    <message>
        <source>Genetic variants</source>
        <translation>遗传变种</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>变异率</translation>
    </message>
    <message>
        <source>Genetics</source>
        <translation>遗传</translation>
    </message>
    <message>
        <source>Give item</source>
        <translation>给予物品</translation>
    </message>
    <message>
        <source>Giveable</source>
        <translation>可给予</translation>
    </message>
    <message>
        <source>Goal cooldown</source>
        <translation>意向冷却时间</translation>
    </message>
    <message>
        <source>Ground offset</source>
        <translation>地面偏移</translation>
    </message>
    <message>
        <source>Choose how to combine</source>
        <translation>选择组合方式</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>全部满足</translation>
    </message>
    <message>
        <source>Any of</source>
        <translation>任一满足</translation>
    </message>
    <message>
        <source>None of</source>
        <translation>均不满足</translation>
    </message>
    <message>
        <source>Group size</source>
        <translation>群体大小</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>可用次数</translation>
    </message>
    <message>
        <source>Grows crop</source>
        <translation>催熟作物</translation>
    </message>
    <message>
        <source>Hard distance</source>
        <translation>绷紧距离</translation>
    </message>
    <message>
        <source>The food, and how much each heals.</source>
        <translation>各种食物及其治疗量。</translation>
    </message>
    <message>
        <source>Force use</source>
        <translation>强制使用</translation>
    </message>
    <message>
        <source>Whether it eats when it is unhurt.</source>
        <translation>未受伤时是否也会吃。</translation>
    </message>
    <message>
        <source>What must hold for it to eat.</source>
        <translation>进食所需满足的条件。</translation>
    </message>
    <message>
        <source>Lets players heal it with food.</source>
        <translation>允许玩家用食物治疗它。</translation>
    </message>
    <message>
        <source>Healable</source>
        <translation>可治疗</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>What it spawns with. A range is rolled once.</source>
        <translation>生成时的生命值。若为范围，则随机抽取一次。</translation>
    </message>
    <message>
        <source>Most health</source>
        <translation>生命值上限</translation>
    </message>
    <message>
        <source>What healing can bring it to.</source>
        <translation>治疗最多能恢复到多少。</translation>
    </message>
    <message>
        <source>How much damage it survives. Two points are one heart.</source>
        <translation>它能承受多少伤害。两点为一颗心。</translation>
    </message>
    <message>
        <source>Health amount</source>
        <translation>生命值数量</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Hidden allele</source>
        <translation>隐性等位基因</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>躲藏</translation>
    </message>
    <message>
        <source>Restriction type</source>
        <translation>限制类型</translation>
    </message>
    <message>
        <source>Home block list</source>
        <translation>家的方块列表</translation>
    </message>
    <message>
        <source>Restriction radius</source>
        <translation>限制半径</translation>
    </message>
    <message>
        <source>Remembers the place where it spawned.</source>
        <translation>记住它生成的位置。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Horizontal momentum</source>
        <translation>水平动量</translation>
    </message>
    <message>
        <source>Horizontal power</source>
        <translation>水平力度</translation>
    </message>
    <message>
        <source>How high it jumps when ridden.</source>
        <translation>被骑乘时能跳多高。</translation>
    </message>
    <message>
        <source>Horse: Jump strength</source>
        <translation>马：跳跃力度</translation>
    </message>
    <message>
        <source>Hurt item</source>
        <translation>物品耐久损耗</translation>
    </message>
    <message>
        <source>Damage conditions</source>
        <translation>伤害条件</translation>
    </message>
    <message>
        <source>Hurts it for as long as something holds. This is how lava burns it.</source>
        <translation>只要条件满足就持续伤害它。熔岩灼伤就是这样实现的。</translation>
    </message>
    <message>
        <source>Hurt on condition</source>
        <translation>条件伤害</translation>
    </message>
    <message>
        <source>Hurt when wet</source>
        <translation>遇水受伤</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Ignore cannot be attacked</source>
        <translation>忽略“无法被攻击”</translation>
    </message>
    <message>
        <source>Inner boundary time increase</source>
        <translation>内边界时间增量</translation>
    </message>
    <message>
        <source>Input air controlled</source>
        <translation>空中输入控制</translation>
    </message>
    <message>
        <source>Lets its rider steer it with the movement keys.</source>
        <translation>允许骑乘者用移动键操控它。</translation>
    </message>
    <message>
        <source>Input ground controlled</source>
        <translation>地面输入控制</translation>
    </message>
    <message>
        <source>Inside block notifier</source>
        <translation>进入方块通知器</translation>
    </message>
    <message>
        <source>Days until insomnia</source>
        <translation>失眠所需天数</translation>
    </message>
    <message>
        <source>Insomnia</source>
        <translation>失眠</translation>
    </message>
    <message>
        <source>Removes it at once, without drops.</source>
        <translation>立即移除它，不产生掉落物。</translation>
    </message>
    <message>
        <source>Instant despawn</source>
        <translation>立即消失</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Add interaction</source>
        <translation>添加交互</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>交互</translation>
    </message>
    <message>
        <source>What happens when a player uses an item on it.</source>
        <translation>玩家对它使用物品时会发生什么。</translation>
    </message>
    <message>
        <source>Interact</source>
        <translation>交互</translation>
    </message>
    <message>
        <source>Interact text</source>
        <translation>交互文本</translation>
    </message>
    <message>
        <source>Button text</source>
        <translation>按钮文本</translation>
    </message>
    <message>
        <source>Additional slots per strength</source>
        <translation>每点强度增加的槽位</translation>
    </message>
    <message>
        <source>Can be siphoned from</source>
        <translation>可被漏斗抽取</translation>
    </message>
    <message>
        <source>Container type</source>
        <translation>容器类型</translation>
    </message>
    <message>
        <source>Inventory size</source>
        <translation>物品栏大小</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>私有</translation>
    </message>
    <message>
        <source>Restrict to owner</source>
        <translation>仅限主人</translation>
    </message>
    <message>
        <source>Gives it slots for items.</source>
        <translation>为它提供存放物品的槽位。</translation>
    </message>
    <message>
        <source>Is amphibious</source>
        <translation>两栖</translation>
    </message>
    <message>
        <source>Whether it may walk along the bottom.</source>
        <translation>是否可以在水底行走。</translation>
    </message>
    <message>
        <source>Marks it as a baby.</source>
        <translation>将它标记为幼体。</translation>
    </message>
    <message>
        <source>Is baby</source>
        <translation>是幼体</translation>
    </message>
    <message>
        <source>Is charged</source>
        <translation>已充能</translation>
    </message>
    <message>
        <source>Is chested</source>
        <translation>已装箱子</translation>
    </message>
    <message>
        <source>Is collidable</source>
        <translation>可碰撞</translation>
    </message>
    <message>
        <source>Is dyeable</source>
        <translation>可染色</translation>
    </message>
    <message>
        <source>Keeps hostile mobs from noticing it while it is invisible.</source>
        <translation>使它隐身时不被敌对生物发现。</translation>
    </message>
    <message>
        <source>Is hidden when invisible</source>
        <translation>隐身时不被发现</translation>
    </message>
    <message>
        <source>Is ignited</source>
        <translation>已点燃</translation>
    </message>
    <message>
        <source>Is illager captain</source>
        <translation>是灾厄队长</translation>
    </message>
    <message>
        <source>Is pregnant</source>
        <translation>已怀孕</translation>
    </message>
    <message>
        <source>Marks it as wearing a saddle.</source>
        <translation>将它标记为已装鞍。</translation>
    </message>
    <message>
        <source>Is saddled</source>
        <translation>已装鞍</translation>
    </message>
    <message>
        <source>Is shaking</source>
        <translation>正在抖动</translation>
    </message>
    <message>
        <source>Is sheared</source>
        <translation>已剪毛</translation>
    </message>
    <message>
        <source>Is stackable</source>
        <translation>可堆叠</translation>
    </message>
    <message>
        <source>Is stunned</source>
        <translation>已眩晕</translation>
    </message>
    <message>
        <source>Marks it as tame.</source>
        <translation>将它标记为已驯服。</translation>
    </message>
    <message>
        <source>Is tamed</source>
        <translation>已驯服</translation>
    </message>
    <message>
        <source>Item with details</source>
        <translation>带详细信息的物品</translation>
    </message>
    <message>
        <source>Control items</source>
        <translation>操控物品</translation>
    </message>
    <message>
        <source>Lets its rider steer it with an item.</source>
        <translation>允许骑乘者用物品操控它。</translation>
    </message>
    <message>
        <source>Item controllable</source>
        <translation>可用物品操控</translation>
    </message>
    <message>
        <source>Item hopper</source>
        <translation>物品漏斗</translation>
    </message>
    <message>
        <source>Item tag</source>
        <translation>物品标签</translation>
    </message>
    <message>
        <source>Regular skip data</source>
        <translation>常规跳跃数据</translation>
    </message>
    <message>
        <source>Fast skip data</source>
        <translation>快速跳跃数据</translation>
    </message>
    <message>
        <source>Jump: Dynamic</source>
        <translation>跳跃：动态</translation>
    </message>
    <message>
        <source>Jump power</source>
        <translation>跳跃力度</translation>
    </message>
    <message>
        <source>Its upward speed. 0.42 clears one block.</source>
        <translation>向上的速度。0.42 可跳上一格。</translation>
    </message>
    <message>
        <source>Lets it jump.</source>
        <translation>使它能跳跃。</translation>
    </message>
    <message>
        <source>Jump: Static</source>
        <translation>跳跃：静态</translation>
    </message>
    <message>
        <source>Kick speed scale</source>
        <translation>踢击速度缩放</translation>
    </message>
    <message>
        <source>Hit direction</source>
        <translation>命中方向</translation>
    </message>
    <message>
        <source>Relative horizontal</source>
        <translation>相对水平方向</translation>
    </message>
    <message>
        <source>Knockback mode</source>
        <translation>击退模式</translation>
    </message>
    <message>
        <source>At 1 it is not moved at all.</source>
        <translation>为 1 时完全不会被击退。</translation>
    </message>
    <message>
        <source>How little hits push it back.</source>
        <translation>抵抗击退的程度。</translation>
    </message>
    <message>
        <source>Speed in lava</source>
        <translation>熔岩中的速度</translation>
    </message>
    <message>
        <source>Can be cut</source>
        <translation>可剪断</translation>
    </message>
    <message>
        <source>Whether shears cut the lead.</source>
        <translation>能否用剪刀剪断拴绳。</translation>
    </message>
    <message>
        <source>Can be stolen</source>
        <translation>可被抢走</translation>
    </message>
    <message>
        <source>Whether another player can take the lead over.</source>
        <translation>其他玩家能否接管拴绳。</translation>
    </message>
    <message>
        <source>On leash</source>
        <translation>拴住时</translation>
    </message>
    <message>
        <source>Fired when a lead is put on.</source>
        <translation>系上拴绳时触发。</translation>
    </message>
    <message>
        <source>On unleash</source>
        <translation>解开拴绳时</translation>
    </message>
    <message>
        <source>Fired when it comes off.</source>
        <translation>拴绳解开时触发。</translation>
    </message>
    <message>
        <source>The distances at which the lead pulls, stiffens and breaks.</source>
        <translation>拴绳开始拉动、绷紧和断开的距离。</translation>
    </message>
    <message>
        <source>On unleash interact only</source>
        <translation>仅在交互解绳时触发</translation>
    </message>
    <message>
        <source>Lets players put a lead on it.</source>
        <translation>允许玩家给它系上拴绳。</translation>
    </message>
    <message>
        <source>Leashable</source>
        <translation>可拴住</translation>
    </message>
    <message>
        <source>Can retrieve from</source>
        <translation>可从其取回</translation>
    </message>
    <message>
        <source>Leashable to</source>
        <translation>可作为拴系点</translation>
    </message>
    <message>
        <source>Add family</source>
        <translation>添加族</translation>
    </message>
    <message>
        <source>Add cause</source>
        <translation>添加原因</translation>
    </message>
    <message>
        <source>Add effect</source>
        <translation>添加效果</translation>
    </message>
    <message>
        <source>Range as [from, to]</source>
        <translation>范围，写作 [起, 止]</translation>
    </message>
    <message>
        <source>Add test</source>
        <translation>添加测试</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Listen time</source>
        <translation>聆听时间</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Lock rider rotation</source>
        <translation>锁定骑乘者旋转</translation>
    </message>
    <message>
        <source>How many degrees the rider may turn.</source>
        <translation>骑乘者可以转动多少度。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Once and stop scanning</source>
        <translation>仅一次并停止扫描</translation>
    </message>
    <message>
        <source>Once and keep scanning</source>
        <translation>仅一次并继续扫描</translation>
    </message>
    <message>
        <source>Set target</source>
        <translation>设置目标</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>Line of sight obstruction type</source>
        <translation>视线遮挡类型</translation>
    </message>
    <message>
        <source>Look at locations</source>
        <translation>注视位置</translation>
    </message>
    <message>
        <source>Looked at cooldown</source>
        <translation>被注视冷却时间</translation>
    </message>
    <message>
        <source>Looked at event</source>
        <translation>被注视事件</translation>
    </message>
    <message>
        <source>Min looked at duration</source>
        <translation>最短被注视时间</translation>
    </message>
    <message>
        <source>Not looked at event</source>
        <translation>未被注视事件</translation>
    </message>
    <message>
        <source>Scale field of view by distance</source>
        <translation>按距离缩放视野</translation>
    </message>
    <message>
        <source>Looked at</source>
        <translation>被注视</translation>
    </message>
    <message>
        <source>A path from the pack&apos;s root, with .json.</source>
        <translation>从包的根目录算起的路径，带 .json。</translation>
    </message>
    <message>
        <source>What it drops when it dies.</source>
        <translation>死亡时的掉落物。</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>幸运</translation>
    </message>
    <message>
        <source>Main allele</source>
        <translation>主等位基因</translation>
    </message>
    <message>
        <source>Managed wandering trader</source>
        <translation>受管理的流浪商人</translation>
    </message>
    <message>
        <source>A second number for its look, read as query.mark_variant.</source>
        <translation>决定外观的第二个数值，通过 query.mark_variant 读取。</translation>
    </message>
    <message>
        <source>Mark variant</source>
        <translation>标记变种</translation>
    </message>
    <message>
        <source>Mate</source>
        <translation>配偶</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Max activation range</source>
        <translation>最大激活范围</translation>
    </message>
    <message>
        <source>Max angle of view horizontal</source>
        <translation>最大水平视野角度</translation>
    </message>
    <message>
        <source>How near such an entity has to be.</source>
        <translation>此类实体需要靠得多近。</translation>
    </message>
    <message>
        <source>Flee distance</source>
        <translation>逃跑距离</translation>
    </message>
    <message>
        <source>Max kick speed</source>
        <translation>最大踢击速度</translation>
    </message>
    <message>
        <source>Max optimized distance</source>
        <translation>最大优化距离</translation>
    </message>
    <message>
        <source>Max path time</source>
        <translation>最长寻路时间</translation>
    </message>
    <message>
        <source>Max rider count</source>
        <translation>最多骑乘者数量</translation>
    </message>
    <message>
        <source>Max turn</source>
        <translation>最大转向</translation>
    </message>
    <message>
        <source>The most that it turns in one tick.</source>
        <translation>每刻最多转动的角度。</translation>
    </message>
    <message>
        <source>Max variant</source>
        <translation>最大变种值</translation>
    </message>
    <message>
        <source>Memory goal: Flee threat</source>
        <translation>记忆意向：逃离威胁</translation>
    </message>
    <message>
        <source>Memory goal: Follow target</source>
        <translation>记忆意向：跟随目标</translation>
    </message>
    <message>
        <source>Memory goal: Move to position</source>
        <translation>记忆意向：前往位置</translation>
    </message>
    <message>
        <source>Memory sensor: Game event</source>
        <translation>记忆感应器：游戏事件</translation>
    </message>
    <message>
        <source>Memory sensor: In range of entity</source>
        <translation>记忆感应器：处于实体范围内</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Min activation range</source>
        <translation>最小激活范围</translation>
    </message>
    <message>
        <source>Min angle of view horizontal</source>
        <translation>最小水平视野角度</translation>
    </message>
    <message>
        <source>Min kick speed</source>
        <translation>最小踢击速度</translation>
    </message>
    <message>
        <source>Min path time</source>
        <translation>最短寻路时间</translation>
    </message>
    <message>
        <source>Min rider count</source>
        <translation>最少骑乘者数量</translation>
    </message>
    <message>
        <source>Min variant</source>
        <translation>最小变种值</translation>
    </message>
    <message>
        <source>Effect range</source>
        <translation>效果范围</translation>
    </message>
    <message>
        <source>Effect time</source>
        <translation>效果时间</translation>
    </message>
    <message>
        <source>Mob effect</source>
        <translation>状态效果</translation>
    </message>
    <message>
        <source>Gives an effect to entities around it.</source>
        <translation>对周围的实体施加效果。</translation>
    </message>
    <message>
        <source>Mob effects</source>
        <translation>状态效果</translation>
    </message>
    <message>
        <source>Mob effect immunity</source>
        <translation>状态效果免疫</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Versioned Molang</source>
        <translation>带版本的 Molang</translation>
    </message>
    <message>
        <source>A cow has 0.25.</source>
        <translation>牛为 0.25。</translation>
    </message>
    <message>
        <source>The most that effects can raise it to.</source>
        <translation>效果最多能将其提高到多少。</translation>
    </message>
    <message>
        <source>How fast it walks. It also needs a kind of movement and of navigation.</source>
        <translation>它走得多快。还需要一种移动方式和一种寻路方式。</translation>
    </message>
    <message>
        <source>Swims in water and walks on land.</source>
        <translation>在水中游泳，在陆地上行走。</translation>
    </message>
    <message>
        <source>Movement: Amphibious</source>
        <translation>移动：两栖</translation>
    </message>
    <message>
        <source>Moves as a land animal does. An entity needs one kind of movement.</source>
        <translation>像陆地动物一样移动。实体需要一种移动方式。</translation>
    </message>
    <message>
        <source>Movement: Basic</source>
        <translation>移动：基础</translation>
    </message>
    <message>
        <source>Movement: Dolphin</source>
        <translation>移动：海豚</translation>
    </message>
    <message>
        <source>Start speed</source>
        <translation>起始速度</translation>
    </message>
    <message>
        <source>Speed when turning</source>
        <translation>转向时的速度</translation>
    </message>
    <message>
        <source>Moves by flying.</source>
        <translation>以飞行方式移动。</translation>
    </message>
    <message>
        <source>Movement: Fly</source>
        <translation>移动：飞行</translation>
    </message>
    <message>
        <source>Moves by walking, swimming or climbing, as needed.</source>
        <translation>根据需要行走、游泳或攀爬。</translation>
    </message>
    <message>
        <source>Movement: Generic</source>
        <translation>移动：通用</translation>
    </message>
    <message>
        <source>Moves by gliding, as a phantom does.</source>
        <translation>像幻翼一样滑翔。</translation>
    </message>
    <message>
        <source>Movement: Glide</source>
        <translation>移动：滑翔</translation>
    </message>
    <message>
        <source>Moves by hovering.</source>
        <translation>以悬飞方式移动。</translation>
    </message>
    <message>
        <source>Movement: Hover</source>
        <translation>移动：悬飞</translation>
    </message>
    <message>
        <source>Jump delay</source>
        <translation>跳跃延迟</translation>
    </message>
    <message>
        <source>Moves in jumps with a pause between them, as a slime does.</source>
        <translation>像史莱姆一样跳跃移动，每次跳跃之间稍作停顿。</translation>
    </message>
    <message>
        <source>Movement: Jump</source>
        <translation>移动：跳跃</translation>
    </message>
    <message>
        <source>Moves in hops, as a rabbit does.</source>
        <translation>像兔子一样蹦跳移动。</translation>
    </message>
    <message>
        <source>Movement: Skip</source>
        <translation>移动：蹦跳</translation>
    </message>
    <message>
        <source>Sway amplitude</source>
        <translation>摆动幅度</translation>
    </message>
    <message>
        <source>Sway frequency</source>
        <translation>摆动频率</translation>
    </message>
    <message>
        <source>Swims with a sideways sway, as a fish does.</source>
        <translation>像鱼一样左右摆动着游泳。</translation>
    </message>
    <message>
        <source>Movement: Sway</source>
        <translation>移动：摆动</translation>
    </message>
    <message>
        <source>Movement sound distance offset</source>
        <translation>移动音效距离偏移</translation>
    </message>
    <message>
        <source>Whether it needs a clear line of sight.</source>
        <translation>是否需要视线不受阻挡。</translation>
    </message>
    <message>
        <source>Must see forget duration</source>
        <translation>看不见后的遗忘时间</translation>
    </message>
    <message>
        <source>Forget after</source>
        <translation>遗忘时间</translation>
    </message>
    <message>
        <source>Name filter</source>
        <translation>名称过滤器</translation>
    </message>
    <message>
        <source>Allow name tag renaming</source>
        <translation>允许用命名牌重命名</translation>
    </message>
    <message>
        <source>Whether name tags work on it.</source>
        <translation>命名牌对它是否有效。</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>始终显示</translation>
    </message>
    <message>
        <source>Whether the name shows when nobody looks at it.</source>
        <translation>无人注视时是否也显示名称。</translation>
    </message>
    <message>
        <source>Default trigger</source>
        <translation>默认触发器</translation>
    </message>
    <message>
        <source>Name actions</source>
        <translation>名称动作</translation>
    </message>
    <message>
        <source>Lets it have a name.</source>
        <translation>允许它拥有名称。</translation>
    </message>
    <message>
        <source>Nameable</source>
        <translation>可命名</translation>
    </message>
    <message>
        <source>Finds paths that go up walls, as a spider does.</source>
        <translation>像蜘蛛一样，寻路时可爬上墙壁。</translation>
    </message>
    <message>
        <source>Navigation: Climb</source>
        <translation>寻路：攀爬</translation>
    </message>
    <message>
        <source>Drifts through the air, as a ghast does.</source>
        <translation>像恶魂一样在空中飘浮。</translation>
    </message>
    <message>
        <source>Navigation: Float</source>
        <translation>寻路：飘浮</translation>
    </message>
    <message>
        <source>Finds paths through the air, as a parrot does.</source>
        <translation>像鹦鹉一样在空中寻路。</translation>
    </message>
    <message>
        <source>Navigation: Fly</source>
        <translation>寻路：飞行</translation>
    </message>
    <message>
        <source>Finds paths by walking, swimming or both, as fish and drowned do.</source>
        <translation>像鱼和溺尸一样，以行走、游泳或两者兼用的方式寻路。</translation>
    </message>
    <message>
        <source>Navigation: Generic</source>
        <translation>寻路：通用</translation>
    </message>
    <message>
        <source>Finds paths a little above the ground, as a bee does.</source>
        <translation>像蜜蜂一样在略高于地面处寻路。</translation>
    </message>
    <message>
        <source>Navigation: Hover</source>
        <translation>寻路：悬飞</translation>
    </message>
    <message>
        <source>Finds paths through water.</source>
        <translation>在水中寻路。</translation>
    </message>
    <message>
        <source>Navigation: Swim</source>
        <translation>寻路：游泳</translation>
    </message>
    <message>
        <source>Finds paths over the ground. An entity needs one kind of navigation.</source>
        <translation>在地面上寻路。实体需要一种寻路方式。</translation>
    </message>
    <message>
        <source>Navigation: Walk</source>
        <translation>寻路：行走</translation>
    </message>
    <message>
        <source>New screen</source>
        <translation>新版界面</translation>
    </message>
    <message>
        <source>Not pickable from inside</source>
        <translation>无法从内部选中</translation>
    </message>
    <message>
        <source>NPC</source>
        <translation>NPC</translation>
    </message>
    <message>
        <source>Number of entities spawned</source>
        <translation>生成的实体数量</translation>
    </message>
    <message>
        <source>Number to spawn</source>
        <translation>生成数量</translation>
    </message>
    <message>
        <source>Consume item</source>
        <translation>消耗物品</translation>
    </message>
    <message>
        <source>Craft into</source>
        <translation>合成为</translation>
    </message>
    <message>
        <source>Max amount</source>
        <translation>最大数量</translation>
    </message>
    <message>
        <source>Pickup limit</source>
        <translation>拾取上限</translation>
    </message>
    <message>
        <source>Pickup only</source>
        <translation>仅拾取</translation>
    </message>
    <message>
        <source>Stored in inventory</source>
        <translation>存入物品栏</translation>
    </message>
    <message>
        <source>Surplus amount</source>
        <translation>盈余数量</translation>
    </message>
    <message>
        <source>Want amount</source>
        <translation>所需数量</translation>
    </message>
    <message>
        <source>Item data</source>
        <translation>物品数据</translation>
    </message>
    <message>
        <source>With details</source>
        <translation>带详细信息</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Display on screen animation</source>
        <translation>显示屏幕动画</translation>
    </message>
    <message>
        <source>Temper modifier</source>
        <translation>驯服值修正</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Range as min and max</source>
        <translation>范围，写作 min 和 max</translation>
    </message>
    <message>
        <source>The event to fire.</source>
        <translation>要触发的事件。</translation>
    </message>
    <message>
        <source>Fire it on</source>
        <translation>触发对象</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>仅当</translation>
    </message>
    <message>
        <source>Event with target and filter</source>
        <translation>带目标和过滤器的事件</translation>
    </message>
    <message>
        <source>Range as range_min and range_max</source>
        <translation>范围，写作 range_min 和 range_max</translation>
    </message>
    <message>
        <source>Replace item</source>
        <translation>替换物品</translation>
    </message>
    <message>
        <source>Heal amount</source>
        <translation>治疗量</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Offspring pairs</source>
        <translation>后代配对</translation>
    </message>
    <message>
        <source>The baby that it has with each mate.</source>
        <translation>它与每种配偶产下的幼体。</translation>
    </message>
    <message>
        <source>The properties that a baby takes from a parent.</source>
        <translation>幼体从亲代继承的属性。</translation>
    </message>
    <message>
        <source>Whether a baby&apos;s health and speed lie between its parents&apos;.</source>
        <translation>幼体的生命值和速度是否介于双亲之间。</translation>
    </message>
    <message>
        <source>Whether tame parents have a tame baby.</source>
        <translation>已驯服的亲代产下的幼体是否也已驯服。</translation>
    </message>
    <message>
        <source>The chance that a baby looks like neither parent.</source>
        <translation>幼体外观与双亲都不同的概率。</translation>
    </message>
    <message>
        <source>What its babies are, and what they inherit. Needs format 1.26.0.</source>
        <translation>它的幼体是什么，以及会继承什么。需要格式 1.26.0。</translation>
    </message>
    <message>
        <source>Offspring</source>
        <translation>后代</translation>
    </message>
    <message>
        <source>On arrival</source>
        <translation>抵达时</translation>
    </message>
    <message>
        <source>On block broken</source>
        <translation>方块被破坏时</translation>
    </message>
    <message>
        <source>On celebration end event</source>
        <translation>庆祝结束时的事件</translation>
    </message>
    <message>
        <source>When it happens</source>
        <translation>发生时</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Fires an event when it dies.</source>
        <translation>死亡时触发事件。</translation>
    </message>
    <message>
        <source>On end</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>On equip</source>
        <translation>装备时</translation>
    </message>
    <message>
        <source>On equipment changed</source>
        <translation>装备变化时</translation>
    </message>
    <message>
        <source>On friendly anger</source>
        <translation>同伴愤怒时</translation>
    </message>
    <message>
        <source>On give</source>
        <translation>给予时</translation>
    </message>
    <message>
        <source>Fires an event when it is hurt.</source>
        <translation>受伤时触发事件。</translation>
    </message>
    <message>
        <source>On hurt</source>
        <translation>受伤时</translation>
    </message>
    <message>
        <source>Fires an event when a player hurts it.</source>
        <translation>被玩家伤害时触发事件。</translation>
    </message>
    <message>
        <source>On hurt by player</source>
        <translation>被玩家伤害时</translation>
    </message>
    <message>
        <source>On ignite</source>
        <translation>点燃时</translation>
    </message>
    <message>
        <source>On interact</source>
        <translation>交互时</translation>
    </message>
    <message>
        <source>On item throw</source>
        <translation>投掷物品时</translation>
    </message>
    <message>
        <source>On named</source>
        <translation>被命名时</translation>
    </message>
    <message>
        <source>On start landing</source>
        <translation>开始降落时</translation>
    </message>
    <message>
        <source>On start takeoff</source>
        <translation>开始起飞时</translation>
    </message>
    <message>
        <source>Fires an event when it picks a target.</source>
        <translation>选定目标时触发事件。</translation>
    </message>
    <message>
        <source>On target acquired</source>
        <translation>获得目标时</translation>
    </message>
    <message>
        <source>Fires an event when it loses its target.</source>
        <translation>失去目标时触发事件。</translation>
    </message>
    <message>
        <source>On target escape</source>
        <translation>目标逃脱时</translation>
    </message>
    <message>
        <source>On tempt end</source>
        <translation>引诱结束时</translation>
    </message>
    <message>
        <source>On unequip</source>
        <translation>卸下装备时</translation>
    </message>
    <message>
        <source>On wake with owner</source>
        <translation>与主人一同醒来时</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>不大于</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>不小于</translation>
    </message>
    <message>
        <source>is (==)</source>
        <translation>等于（==）</translation>
    </message>
    <message>
        <source>is (=)</source>
        <translation>等于（=）</translation>
    </message>
    <message>
        <source>is not (!=)</source>
        <translation>不等于（!=）</translation>
    </message>
    <message>
        <source>is not (&lt;&gt;)</source>
        <translation>不等于（&lt;&gt;）</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Out of control</source>
        <translation>失控</translation>
    </message>
    <message>
        <source>Outer boundary time increase</source>
        <translation>外边界时间增量</translation>
    </message>
    <message>
        <source>Particle colour</source>
        <translation>粒子颜色</translation>
    </message>
    <message>
        <source>Particle offset towards interactor</source>
        <translation>粒子向交互者偏移</translation>
    </message>
    <message>
        <source>Particle on start</source>
        <translation>开始时的粒子</translation>
    </message>
    <message>
        <source>Particle type</source>
        <translation>粒子类型</translation>
    </message>
    <message>
        <source>Particle Y offset</source>
        <translation>粒子 Y 偏移</translation>
    </message>
    <message>
        <source>Path fail time increase</source>
        <translation>寻路失败时间增量</translation>
    </message>
    <message>
        <source>Path inner boundary</source>
        <translation>路径内边界</translation>
    </message>
    <message>
        <source>Path outer boundary</source>
        <translation>路径外边界</translation>
    </message>
    <message>
        <source>On close</source>
        <translation>关闭时</translation>
    </message>
    <message>
        <source>On open</source>
        <translation>打开时</translation>
    </message>
    <message>
        <source>On target open</source>
        <translation>因目标而打开时</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>窥视</translation>
    </message>
    <message>
        <source>Persist time</source>
        <translation>保持时间</translation>
    </message>
    <message>
        <source>Persist trades</source>
        <translation>保留交易</translation>
    </message>
    <message>
        <source>Keeps it in the world when players leave.</source>
        <translation>玩家离开后它仍留在世界中。</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>持久存在</translation>
    </message>
    <message>
        <source>Has gravity</source>
        <translation>受重力影响</translation>
    </message>
    <message>
        <source>Whether it falls.</source>
        <translation>是否会下落。</translation>
    </message>
    <message>
        <source>Has collision</source>
        <translation>有碰撞</translation>
    </message>
    <message>
        <source>Whether blocks stop it.</source>
        <translation>是否会被方块挡住。</translation>
    </message>
    <message>
        <source>Push towards closest space</source>
        <translation>推向最近的空位</translation>
    </message>
    <message>
        <source>Whether it slides out of a block that it is stuck in.</source>
        <translation>卡在方块中时是否会滑出。</translation>
    </message>
    <message>
        <source>Makes it fall and collide. Without this it hangs in the air.</source>
        <translation>使它会下落和碰撞。没有此组件，它会悬在空中。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>枢轴点</translation>
    </message>
    <message>
        <source>Play sound</source>
        <translation>播放音效</translation>
    </message>
    <message>
        <source>Play sound cooldown in seconds</source>
        <translation>播放音效的冷却秒数</translation>
    </message>
    <message>
        <source>Play sound impulse threshold</source>
        <translation>播放音效的冲量阈值</translation>
    </message>
    <message>
        <source>Add sound</source>
        <translation>添加音效</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>播放音效</translation>
    </message>
    <message>
        <source>Player: Exhaustion</source>
        <translation>玩家：消耗度</translation>
    </message>
    <message>
        <source>Player: Experience</source>
        <translation>玩家：经验</translation>
    </message>
    <message>
        <source>Player: Hunger</source>
        <translation>玩家：饥饿值</translation>
    </message>
    <message>
        <source>Player: Level</source>
        <translation>玩家：等级</translation>
    </message>
    <message>
        <source>Player: Saturation</source>
        <translation>玩家：饱和度</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Meeting area</source>
        <translation>集会区域</translation>
    </message>
    <message>
        <source>Point of interest type</source>
        <translation>兴趣点类型</translation>
    </message>
    <message>
        <source>X, Y and Z</source>
        <translation>X、Y 和 Z</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Named axes</source>
        <translation>具名坐标轴</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>In blocks from its feet.</source>
        <translation>从脚底算起，单位为格。</translation>
    </message>
    <message>
        <source>Preferred path blocks</source>
        <translation>偏好的路径方块</translation>
    </message>
    <message>
        <source>Default block cost</source>
        <translation>默认方块代价</translation>
    </message>
    <message>
        <source>Jump cost</source>
        <translation>跳跃代价</translation>
    </message>
    <message>
        <source>Max fall blocks</source>
        <translation>最大下落格数</translation>
    </message>
    <message>
        <source>Preferred path</source>
        <translation>偏好路径</translation>
    </message>
    <message>
        <source>A lower number goes first, and interrupts goals with a higher one.</source>
        <translation>数值小的先执行，并会打断数值更大的意向。</translation>
    </message>
    <message>
        <source>Catch fire</source>
        <translation>点燃目标</translation>
    </message>
    <message>
        <source>Reflect on hurt</source>
        <translation>受击时反弹</translation>
    </message>
    <message>
        <source>Isolated physics</source>
        <translation>独立物理</translation>
    </message>
    <message>
        <source>Angle offset</source>
        <translation>角度偏移</translation>
    </message>
    <message>
        <source>Crit particle on hurt</source>
        <translation>造成伤害时显示暴击粒子</translation>
    </message>
    <message>
        <source>Destroy on hurt</source>
        <translation>受击时销毁</translation>
    </message>
    <message>
        <source>Hit nearest passenger</source>
        <translation>命中最近的乘客</translation>
    </message>
    <message>
        <source>Hit sound</source>
        <translation>命中音效</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>Ignored entities</source>
        <translation>忽略的实体</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>惯性</translation>
    </message>
    <message>
        <source>Is dangerous</source>
        <translation>具有危险性</translation>
    </message>
    <message>
        <source>Knockback</source>
        <translation>击退</translation>
    </message>
    <message>
        <source>Liquid inertia</source>
        <translation>液体中的惯性</translation>
    </message>
    <message>
        <source>Multiple targets</source>
        <translation>多个目标</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>On fire time</source>
        <translation>着火时间</translation>
    </message>
    <message>
        <source>Owner launch immunity ticks</source>
        <translation>发射者免疫刻数</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Potion effect</source>
        <translation>药水效果</translation>
    </message>
    <message>
        <source>Reflect immunity</source>
        <translation>反弹免疫</translation>
    </message>
    <message>
        <source>Semi random diff damage</source>
        <translation>半随机难度伤害</translation>
    </message>
    <message>
        <source>Shoot sound</source>
        <translation>射击音效</translation>
    </message>
    <message>
        <source>Shoot target</source>
        <translation>射向目标</translation>
    </message>
    <message>
        <source>Should bounce</source>
        <translation>会弹跳</translation>
    </message>
    <message>
        <source>Splash potion</source>
        <translation>喷溅药水</translation>
    </message>
    <message>
        <source>Splash range</source>
        <translation>喷溅范围</translation>
    </message>
    <message>
        <source>Uncertainty base</source>
        <translation>基础偏差</translation>
    </message>
    <message>
        <source>Uncertainty multiplier</source>
        <translation>偏差倍率</translation>
    </message>
    <message>
        <source>Power multiplier</source>
        <translation>力度倍率</translation>
    </message>
    <message>
        <source>Destroy on hit</source>
        <translation>命中时销毁</translation>
    </message>
    <message>
        <source>Impact damage</source>
        <translation>撞击伤害</translation>
    </message>
    <message>
        <source>Event trigger</source>
        <translation>事件触发器</translation>
    </message>
    <message>
        <source>Splash area</source>
        <translation>喷溅区域</translation>
    </message>
    <message>
        <source>Affect projectile</source>
        <translation>影响弹射物</translation>
    </message>
    <message>
        <source>Affect shooter</source>
        <translation>影响射手</translation>
    </message>
    <message>
        <source>Affect target</source>
        <translation>影响目标</translation>
    </message>
    <message>
        <source>Affect splash area</source>
        <translation>影响喷溅区域</translation>
    </message>
    <message>
        <source>Definition event</source>
        <translation>定义事件</translation>
    </message>
    <message>
        <source>Number of particles</source>
        <translation>粒子数量</translation>
    </message>
    <message>
        <source>On entity hit</source>
        <translation>命中实体时</translation>
    </message>
    <message>
        <source>On other hit</source>
        <translation>命中其他对象时</translation>
    </message>
    <message>
        <source>Particle on hit</source>
        <translation>命中时的粒子</translation>
    </message>
    <message>
        <source>Spawn definition</source>
        <translation>生成定义</translation>
    </message>
    <message>
        <source>First spawn chance</source>
        <translation>首次生成概率</translation>
    </message>
    <message>
        <source>Spawn chance</source>
        <translation>生成概率</translation>
    </message>
    <message>
        <source>Shake time</source>
        <translation>抖动时间</translation>
    </message>
    <message>
        <source>Stick in ground</source>
        <translation>插入地面</translation>
    </message>
    <message>
        <source>Douse fire</source>
        <translation>灭火</translation>
    </message>
    <message>
        <source>Grant XP</source>
        <translation>给予经验</translation>
    </message>
    <message>
        <source>Remove on hit</source>
        <translation>命中时移除</translation>
    </message>
    <message>
        <source>Teleport owner</source>
        <translation>传送发射者</translation>
    </message>
    <message>
        <source>Arrow effect</source>
        <translation>箭的效果</translation>
    </message>
    <message>
        <source>Freeze on hit</source>
        <translation>命中时冻结</translation>
    </message>
    <message>
        <source>Thrown potion effect</source>
        <translation>投掷药水效果</translation>
    </message>
    <message>
        <source>Wind burst on hit</source>
        <translation>命中时风爆</translation>
    </message>
    <message>
        <source>On hit</source>
        <translation>命中时</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Hit ground sound</source>
        <translation>击中地面的音效</translation>
    </message>
    <message>
        <source>Stop on hurt</source>
        <translation>造成伤害时停止</translation>
    </message>
    <message>
        <source>Makes it fly and hit as an arrow does.</source>
        <translation>使它像箭一样飞行和命中。</translation>
    </message>
    <message>
        <source>Name or Molang</source>
        <translation>名称或 Molang</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Legacy boat</source>
        <translation>旧版船</translation>
    </message>
    <message>
        <source>Legacy minecart</source>
        <translation>旧版矿车</translation>
    </message>
    <message>
        <source>Push mode</source>
        <translation>推动模式</translation>
    </message>
    <message>
        <source>Push scale other</source>
        <translation>对方受推力缩放</translation>
    </message>
    <message>
        <source>Push scale self</source>
        <translation>自身受推力缩放</translation>
    </message>
    <message>
        <source>Push through</source>
        <translation>推挤穿过</translation>
    </message>
    <message>
        <source>Is pushable</source>
        <translation>可被推动</translation>
    </message>
    <message>
        <source>By other entities.</source>
        <translation>被其他实体推动。</translation>
    </message>
    <message>
        <source>Is pushable by piston</source>
        <translation>可被活塞推动</translation>
    </message>
    <message>
        <source>By pistons.</source>
        <translation>被活塞推动。</translation>
    </message>
    <message>
        <source>Lets entities and pistons push it. Formats from 1.26.10 have two components for this.</source>
        <translation>允许实体和活塞推动它。从格式 1.26.10 起，此功能分为两个组件。</translation>
    </message>
    <message>
        <source>Pushable</source>
        <translation>可推动</translation>
    </message>
    <message>
        <source>Lets pistons push it. Needs format 1.26.10.</source>
        <translation>允许活塞推动它。需要格式 1.26.10。</translation>
    </message>
    <message>
        <source>Pushable by block</source>
        <translation>可被方块推动</translation>
    </message>
    <message>
        <source>Lets other entities push it. Needs format 1.26.10.</source>
        <translation>允许其他实体推动它。需要格式 1.26.10。</translation>
    </message>
    <message>
        <source>Pushable by entity</source>
        <translation>可被实体推动</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Raid trigger</source>
        <translation>袭击触发器</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>最大速度</translation>
    </message>
    <message>
        <source>Rail movement</source>
        <translation>铁轨移动</translation>
    </message>
    <message>
        <source>Check block types</source>
        <translation>检查方块类型</translation>
    </message>
    <message>
        <source>Eject on activate</source>
        <translation>激活时弹出乘客</translation>
    </message>
    <message>
        <source>Eject on deactivate</source>
        <translation>取消激活时弹出乘客</translation>
    </message>
    <message>
        <source>On activate</source>
        <translation>激活时</translation>
    </message>
    <message>
        <source>On deactivate</source>
        <translation>取消激活时</translation>
    </message>
    <message>
        <source>Tick command block on activate</source>
        <translation>激活时运行命令方块</translation>
    </message>
    <message>
        <source>Tick command block on deactivate</source>
        <translation>取消激活时运行命令方块</translation>
    </message>
    <message>
        <source>Rail sensor</source>
        <translation>铁轨感应器</translation>
    </message>
    <message>
        <source>Ranged field of view</source>
        <translation>远程视野</translation>
    </message>
    <message>
        <source>Reaction choices</source>
        <translation>候选反应</translation>
    </message>
    <message>
        <source>Ravager blocked</source>
        <translation>劫掠兽被格挡</translation>
    </message>
    <message>
        <source>Reevaluate description</source>
        <translation>重新评估描述</translation>
    </message>
    <message>
        <source>Keep testing the filter</source>
        <translation>持续检测过滤器</translation>
    </message>
    <message>
        <source>Azimuth angle</source>
        <translation>方位角</translation>
    </message>
    <message>
        <source>Elevation angle</source>
        <translation>仰角</translation>
    </message>
    <message>
        <source>Reflected projectiles</source>
        <translation>可反弹的弹射物</translation>
    </message>
    <message>
        <source>Reflection scale</source>
        <translation>反弹缩放</translation>
    </message>
    <message>
        <source>Reflection sound</source>
        <translation>反弹音效</translation>
    </message>
    <message>
        <source>Reflect projectiles</source>
        <translation>反弹弹射物</translation>
    </message>
    <message>
        <source>Remove child entities</source>
        <translation>移除子实体</translation>
    </message>
    <message>
        <source>Remove in peaceful</source>
        <translation>和平难度下移除</translation>
    </message>
    <message>
        <source>Renders when invisible</source>
        <translation>隐身时仍渲染</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Repair entity item</source>
        <translation>修复实体的物品</translation>
    </message>
    <message>
        <source>Replace block</source>
        <translation>替换方块</translation>
    </message>
    <message>
        <source>Require collision overlap</source>
        <translation>需要碰撞箱重叠</translation>
    </message>
    <message>
        <source>Require complete path</source>
        <translation>需要完整路径</translation>
    </message>
    <message>
        <source>Turns into</source>
        <translation>转变为</translation>
    </message>
    <message>
        <source>Seat count</source>
        <translation>座位数</translation>
    </message>
    <message>
        <source>How many can ride at once.</source>
        <translation>可同时骑乘的数量。</translation>
    </message>
    <message>
        <source>Add seat</source>
        <translation>添加座位</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>Where they sit.</source>
        <translation>骑乘者坐在哪里。</translation>
    </message>
    <message>
        <source>Family types</source>
        <translation>族类型</translation>
    </message>
    <message>
        <source>Who may ride, such as “player”. Empty is anyone.</source>
        <translation>谁可以骑乘，例如“player”。留空表示不限。</translation>
    </message>
    <message>
        <source>Controlling seat</source>
        <translation>操控座位</translation>
    </message>
    <message>
        <source>The seat that steers, counted from 0.</source>
        <translation>负责操控的座位，从 0 算起。</translation>
    </message>
    <message>
        <source>The button&apos;s text on touch screens.</source>
        <translation>触摸屏上按钮的文本。</translation>
    </message>
    <message>
        <source>Crouching skip interact</source>
        <translation>潜行时跳过交互</translation>
    </message>
    <message>
        <source>Whether a sneaking player does not mount.</source>
        <translation>玩家潜行时是否不会骑上去。</translation>
    </message>
    <message>
        <source>Pull in entities</source>
        <translation>拉入实体</translation>
    </message>
    <message>
        <source>Whether it picks up what it touches, as a boat does.</source>
        <translation>是否像船一样载上接触到的实体。</translation>
    </message>
    <message>
        <source>Pulls in entities</source>
        <translation>会拉入实体</translation>
    </message>
    <message>
        <source>Rider can interact</source>
        <translation>骑乘者可交互</translation>
    </message>
    <message>
        <source>On rider enter event</source>
        <translation>骑乘者上来时的事件</translation>
    </message>
    <message>
        <source>On rider exit event</source>
        <translation>骑乘者离开时的事件</translation>
    </message>
    <message>
        <source>Passenger max width</source>
        <translation>乘客最大宽度</translation>
    </message>
    <message>
        <source>Lets entities ride it.</source>
        <translation>允许实体骑乘它。</translation>
    </message>
    <message>
        <source>Rideable</source>
        <translation>可骑乘</translation>
    </message>
    <message>
        <source>Rotate rider by</source>
        <translation>骑乘者旋转角度</translation>
    </message>
    <message>
        <source>Rotation adjustment</source>
        <translation>旋转调整</translation>
    </message>
    <message>
        <source>Rotation axis aligned</source>
        <translation>朝向对齐坐标轴</translation>
    </message>
    <message>
        <source>Rotation locked to vehicle</source>
        <translation>朝向锁定于载具</translation>
    </message>
    <message>
        <source>Run speed</source>
        <translation>奔跑速度</translation>
    </message>
    <message>
        <source>Scaffolding climber</source>
        <translation>脚手架攀爬者</translation>
    </message>
    <message>
        <source>Babies mostly have 0.5.</source>
        <translation>幼体大多为 0.5。</translation>
    </message>
    <message>
        <source>Resizes the model and the collision box together.</source>
        <translation>同时缩放模型和碰撞箱。</translation>
    </message>
    <message>
        <source>Start scale</source>
        <translation>起始缩放</translation>
    </message>
    <message>
        <source>Its scale at birth.</source>
        <translation>出生时的缩放。</translation>
    </message>
    <message>
        <source>End scale</source>
        <translation>最终缩放</translation>
    </message>
    <message>
        <source>Its scale when grown.</source>
        <translation>长大后的缩放。</translation>
    </message>
    <message>
        <source>Makes a baby grow little by little.</source>
        <translation>使幼体逐渐长大。</translation>
    </message>
    <message>
        <source>Scale by age</source>
        <translation>随年龄缩放</translation>
    </message>
    <message>
        <source>Scale with damage</source>
        <translation>随伤害缩放</translation>
    </message>
    <message>
        <source>Min delay seconds</source>
        <translation>最短延迟秒数</translation>
    </message>
    <message>
        <source>Max delay seconds</source>
        <translation>最长延迟秒数</translation>
    </message>
    <message>
        <source>Scheduled events</source>
        <translation>计划事件</translation>
    </message>
    <message>
        <source>Fires events by the time of day.</source>
        <translation>根据一天中的时间触发事件。</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Search area</source>
        <translation>搜索区域</translation>
    </message>
    <message>
        <source>Search cooldown max seconds</source>
        <translation>最长搜索冷却秒数</translation>
    </message>
    <message>
        <source>Sensor range</source>
        <translation>感应范围</translation>
    </message>
    <message>
        <source>Set persistent</source>
        <translation>设为持久存在</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>所有物品</translation>
    </message>
    <message>
        <source>All items max amount</source>
        <translation>所有物品的最大数量</translation>
    </message>
    <message>
        <source>All items surplus amount</source>
        <translation>所有物品的盈余数量</translation>
    </message>
    <message>
        <source>All items want amount</source>
        <translation>所有物品的所需数量</translation>
    </message>
    <message>
        <source>Singular pickup</source>
        <translation>逐个拾取</translation>
    </message>
    <message>
        <source>The items that it wants to pick up or share.</source>
        <translation>它想要拾取或分享的物品。</translation>
    </message>
    <message>
        <source>Shareables</source>
        <translation>可分享物品</translation>
    </message>
    <message>
        <source>Projectiles</source>
        <translation>弹射物</translation>
    </message>
    <message>
        <source>The projectile for its ranged attack.</source>
        <translation>远程攻击使用的弹射物。</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>射手</translation>
    </message>
    <message>
        <source>Should leash</source>
        <translation>自动拴住</translation>
    </message>
    <message>
        <source>Single use</source>
        <translation>仅限一次</translation>
    </message>
    <message>
        <source>Sit event</source>
        <translation>坐下事件</translation>
    </message>
    <message>
        <source>Stand event</source>
        <translation>站起事件</translation>
    </message>
    <message>
        <source>Lets its owner make it sit.</source>
        <translation>允许主人让它坐下。</translation>
    </message>
    <message>
        <source>Sittable</source>
        <translation>可坐下</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>A third number for its look, read as query.skin_id.</source>
        <translation>决定外观的第三个数值，通过 query.skin_id 读取。</translation>
    </message>
    <message>
        <source>Skin ID</source>
        <translation>皮肤 ID</translation>
    </message>
    <message>
        <source>Slowdown scale</source>
        <translation>减速比例</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Spawn egg interaction</source>
        <translation>刷怪蛋交互</translation>
    </message>
    <message>
        <source>Add entity</source>
        <translation>添加实体</translation>
    </message>
    <message>
        <source>Spawn entities</source>
        <translation>生成实体</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Spawn item</source>
        <translation>生成物品</translation>
    </message>
    <message>
        <source>Spawn item event</source>
        <translation>生成物品事件</translation>
    </message>
    <message>
        <source>Spawn method</source>
        <translation>生成方式</translation>
    </message>
    <message>
        <source>Spawn sound</source>
        <translation>生成音效</translation>
    </message>
    <message>
        <source>Lays items or spawns entities now and then.</source>
        <translation>不时产下物品或生成实体。</translation>
    </message>
    <message>
        <source>Spawn entity</source>
        <translation>生成实体</translation>
    </message>
    <message>
        <source>Spawn event</source>
        <translation>生成事件</translation>
    </message>
    <message>
        <source>Spawn items</source>
        <translation>生成物品</translation>
    </message>
    <message>
        <source>Additional spawn range</source>
        <translation>额外生成范围</translation>
    </message>
    <message>
        <source>Entity to spawn</source>
        <translation>要生成的实体</translation>
    </message>
    <message>
        <source>Inherit parent name</source>
        <translation>继承亲代名称</translation>
    </message>
    <message>
        <source>Spawn amount</source>
        <translation>生成数量</translation>
    </message>
    <message>
        <source>Spawn on death</source>
        <translation>死亡时生成</translation>
    </message>
    <message>
        <source>Add effects</source>
        <translation>添加效果</translation>
    </message>
    <message>
        <source>Remove effects</source>
        <translation>移除效果</translation>
    </message>
    <message>
        <source>Gives it effects, or takes them away.</source>
        <translation>为它施加或移除效果。</translation>
    </message>
    <message>
        <source>Spell effects</source>
        <translation>法术效果</translation>
    </message>
    <message>
        <source>Spring type</source>
        <translation>弹性类型</translation>
    </message>
    <message>
        <source>Start distance</source>
        <translation>起始距离</translation>
    </message>
    <message>
        <source>Start sound event</source>
        <translation>开始时的声音事件</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>The step is skipped unless this holds.</source>
        <translation>不满足此条件时跳过该步骤。</translation>
    </message>
    <message>
        <source>How often a random choice picks this step.</source>
        <translation>随机选择时选中此步骤的频率。</translation>
    </message>
    <message>
        <source>Add groups</source>
        <translation>添加组</translation>
    </message>
    <message>
        <source>Switches groups on. Their components replace those it has.</source>
        <translation>启用组件组。其中的组件会替换现有的同类组件。</translation>
    </message>
    <message>
        <source>Remove groups</source>
        <translation>移除组</translation>
    </message>
    <message>
        <source>Switches groups off. Their components go, even those that it started with.</source>
        <translation>停用组件组。其中的组件会被移除，即使是它一开始就有的组件。</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>所有步骤</translation>
    </message>
    <message>
        <source>Runs each step whose filter holds, in order.</source>
        <translation>按顺序运行每个满足过滤器的步骤。</translation>
    </message>
    <message>
        <source>First step that applies</source>
        <translation>首个适用的步骤</translation>
    </message>
    <message>
        <source>Runs the first step whose filter holds.</source>
        <translation>运行第一个满足过滤器的步骤。</translation>
    </message>
    <message>
        <source>One step at random</source>
        <translation>随机一个步骤</translation>
    </message>
    <message>
        <source>Runs one step, drawn by weight.</source>
        <translation>按权重抽取一个步骤运行。</translation>
    </message>
    <message>
        <source>Fire event</source>
        <translation>触发事件</translation>
    </message>
    <message>
        <source>Fires another event, on itself or on another entity.</source>
        <translation>在自身或其他实体上触发另一个事件。</translation>
    </message>
    <message>
        <source>Set properties</source>
        <translation>设置属性</translation>
    </message>
    <message>
        <source>Gives properties a value, or the result of Molang.</source>
        <translation>将属性设为某个值或 Molang 的结果。</translation>
    </message>
    <message>
        <source>Add command</source>
        <translation>添加命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Run as</source>
        <translation>执行者</translation>
    </message>
    <message>
        <source>Run commands</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Runs commands at the end of the tick. Leave out the slash.</source>
        <translation>在当前刻结束时运行命令。不要加斜杠。</translation>
    </message>
    <message>
        <source>Run command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Plays one of its sound events.</source>
        <translation>播放它的某个声音事件。</translation>
    </message>
    <message>
        <source>Emit particle</source>
        <translation>发射粒子</translation>
    </message>
    <message>
        <source>Shows a particle at its centre.</source>
        <translation>在它的中心显示粒子。</translation>
    </message>
    <message>
        <source>Emit vibration</source>
        <translation>发出振动</translation>
    </message>
    <message>
        <source>Lets sculk sensors hear it.</source>
        <translation>让幽匿感测体能探测到它。</translation>
    </message>
    <message>
        <source>Drop item</source>
        <translation>掉落物品</translation>
    </message>
    <message>
        <source>Drops what is in an equipment slot.</source>
        <translation>掉落某个装备槽位中的物品。</translation>
    </message>
    <message>
        <source>Reset target</source>
        <translation>重置目标</translation>
    </message>
    <message>
        <source>Makes it forget its target.</source>
        <translation>使它忘记目标。</translation>
    </message>
    <message>
        <source>Stop horizontal movement</source>
        <translation>停止水平移动</translation>
    </message>
    <message>
        <source>Stop vertical movement</source>
        <translation>停止垂直移动</translation>
    </message>
    <message>
        <source>Stop movement</source>
        <translation>停止移动</translation>
    </message>
    <message>
        <source>Brings it to a halt.</source>
        <translation>使它停下。</translation>
    </message>
    <message>
        <source>Set home position</source>
        <translation>设置家的位置</translation>
    </message>
    <message>
        <source>Makes the place where it stands its home.</source>
        <translation>将它所站的位置设为家。</translation>
    </message>
    <message>
        <source>Execute event on home block</source>
        <translation>在家的方块上执行事件</translation>
    </message>
    <message>
        <source>Sends an event to the block at its home.</source>
        <translation>向位于它家中的方块发送事件。</translation>
    </message>
    <message>
        <source>Unleash</source>
        <translation>解开拴绳</translation>
    </message>
    <message>
        <source>Takes its leads off.</source>
        <translation>解下它身上的拴绳。</translation>
    </message>
    <message>
        <source>Strafe speed modifier</source>
        <translation>横移速度修正</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Strength multiplier</source>
        <translation>强度倍率</translation>
    </message>
    <message>
        <source>Molang</source>
        <translation>Molang</translation>
    </message>
    <message>
        <source>Itself</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>The other entity</source>
        <translation>另一个实体</translation>
    </message>
    <message>
        <source>Its target</source>
        <translation>它的目标</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Its parent</source>
        <translation>它的亲代</translation>
    </message>
    <message>
        <source>Its baby</source>
        <translation>它的幼体</translation>
    </message>
    <message>
        <source>Whoever hurt it</source>
        <translation>伤害它的对象</translation>
    </message>
    <message>
        <source>The block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>The holder</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>The item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>About</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Summon cap</source>
        <translation>召唤上限</translation>
    </message>
    <message>
        <source>Summon cap radius</source>
        <translation>召唤上限的统计半径</translation>
    </message>
    <message>
        <source>Summon event</source>
        <translation>召唤事件</translation>
    </message>
    <message>
        <source>Suspect tracking</source>
        <translation>可疑对象追踪</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Tag query</source>
        <translation>标签查询</translation>
    </message>
    <message>
        <source>Molang that picks items by their tags.</source>
        <translation>按标签筛选物品的 Molang。</translation>
    </message>
    <message>
        <source>Take item</source>
        <translation>拿取物品</translation>
    </message>
    <message>
        <source>Tame items</source>
        <translation>驯服物品</translation>
    </message>
    <message>
        <source>What tames it.</source>
        <translation>用什么驯服它。</translation>
    </message>
    <message>
        <source>The chance for each item.</source>
        <translation>每个物品的成功概率。</translation>
    </message>
    <message>
        <source>Tame event</source>
        <translation>驯服事件</translation>
    </message>
    <message>
        <source>Fired when it is tamed.</source>
        <translation>被驯服时触发。</translation>
    </message>
    <message>
        <source>Lets players tame it with items.</source>
        <translation>允许玩家用物品驯服它。</translation>
    </message>
    <message>
        <source>Tameable</source>
        <translation>可驯服</translation>
    </message>
    <message>
        <source>Attempt temper modifier</source>
        <translation>每次尝试的驯服值修正</translation>
    </message>
    <message>
        <source>Auto reject items</source>
        <translation>自动拒绝的物品</translation>
    </message>
    <message>
        <source>Feed text</source>
        <translation>喂食文本</translation>
    </message>
    <message>
        <source>Max temper</source>
        <translation>最大驯服值</translation>
    </message>
    <message>
        <source>Min temper</source>
        <translation>最小驯服值</translation>
    </message>
    <message>
        <source>Ride text</source>
        <translation>骑乘文本</translation>
    </message>
    <message>
        <source>Lets players tame it by riding it.</source>
        <translation>允许玩家通过骑乘来驯服它。</translation>
    </message>
    <message>
        <source>Tame by riding</source>
        <translation>骑乘驯服</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Target blocks</source>
        <translation>目标方块</translation>
    </message>
    <message>
        <source>On inside range</source>
        <translation>进入范围时</translation>
    </message>
    <message>
        <source>On outside range</source>
        <translation>离开范围时</translation>
    </message>
    <message>
        <source>Inside range</source>
        <translation>内侧范围</translation>
    </message>
    <message>
        <source>On vision lost inside range</source>
        <translation>在范围内失去视线时</translation>
    </message>
    <message>
        <source>Outside range</source>
        <translation>外侧范围</translation>
    </message>
    <message>
        <source>Fires events as its target comes near or leaves.</source>
        <translation>目标靠近或离开时触发事件。</translation>
    </message>
    <message>
        <source>Target nearby sensor</source>
        <translation>附近目标感应器</translation>
    </message>
    <message>
        <source>Target offset</source>
        <translation>目标偏移</translation>
    </message>
    <message>
        <source>Target zone</source>
        <translation>目标区域</translation>
    </message>
    <message>
        <source>Dark teleport chance</source>
        <translation>黑暗中的传送概率</translation>
    </message>
    <message>
        <source>Light teleport chance</source>
        <translation>明亮处的传送概率</translation>
    </message>
    <message>
        <source>Max random teleport time</source>
        <translation>随机传送最长间隔</translation>
    </message>
    <message>
        <source>Min random teleport time</source>
        <translation>随机传送最短间隔</translation>
    </message>
    <message>
        <source>Random teleport cube</source>
        <translation>随机传送区域</translation>
    </message>
    <message>
        <source>Random teleports</source>
        <translation>随机传送</translation>
    </message>
    <message>
        <source>Target teleport chance</source>
        <translation>向目标传送的概率</translation>
    </message>
    <message>
        <source>Makes it teleport, as an enderman does.</source>
        <translation>使它像末影人一样传送。</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>传送</translation>
    </message>
    <message>
        <source>Tempt sound</source>
        <translation>引诱音效</translation>
    </message>
    <message>
        <source>Actor has item with enchantment in slot</source>
        <translation>实体槽位中有带指定魔咒的物品</translation>
    </message>
    <message>
        <source>Actor health</source>
        <translation>实体生命值</translation>
    </message>
    <message>
        <source>All slots empty</source>
        <translation>所有槽位为空</translation>
    </message>
    <message>
        <source>Any slot empty</source>
        <translation>任一槽位为空</translation>
    </message>
    <message>
        <source>Yes/no property</source>
        <translation>布尔属性</translation>
    </message>
    <message>
        <source>Clock time</source>
        <translation>时钟时间</translation>
    </message>
    <message>
        <source>Distance to nearest player</source>
        <translation>与最近玩家的距离</translation>
    </message>
    <message>
        <source>Enum property</source>
        <translation>枚举属性</translation>
    </message>
    <message>
        <source>Float property</source>
        <translation>浮点属性</translation>
    </message>
    <message>
        <source>Fly speed</source>
        <translation>飞行速度</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Invulnerable</source>
        <translation>无敌</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>禁言</translation>
    </message>
    <message>
        <source>Vertical fly speed</source>
        <translation>垂直飞行速度</translation>
    </message>
    <message>
        <source>Walk speed</source>
        <translation>行走速度</translation>
    </message>
    <message>
        <source>Has ability</source>
        <translation>具有能力</translation>
    </message>
    <message>
        <source>Has biome tag</source>
        <translation>具有生物群系标签</translation>
    </message>
    <message>
        <source>Has component</source>
        <translation>具有组件</translation>
    </message>
    <message>
        <source>Has container open</source>
        <translation>已打开容器</translation>
    </message>
    <message>
        <source>Has damage</source>
        <translation>受到伤害</translation>
    </message>
    <message>
        <source>Has damaged equipment</source>
        <translation>有损坏的装备</translation>
    </message>
    <message>
        <source>Has equipment</source>
        <translation>有装备</translation>
    </message>
    <message>
        <source>Has equipment block tag</source>
        <translation>装备具有方块标签</translation>
    </message>
    <message>
        <source>Has equipment tag</source>
        <translation>装备具有标签</translation>
    </message>
    <message>
        <source>Has item with component</source>
        <translation>有带指定组件的物品</translation>
    </message>
    <message>
        <source>Has mob effect</source>
        <translation>具有状态效果</translation>
    </message>
    <message>
        <source>Has name tag</source>
        <translation>已用命名牌命名</translation>
    </message>
    <message>
        <source>Has property</source>
        <translation>具有属性</translation>
    </message>
    <message>
        <source>Has ranged weapon</source>
        <translation>持有远程武器</translation>
    </message>
    <message>
        <source>Has same equipment in slot as</source>
        <translation>槽位中的装备与对方相同</translation>
    </message>
    <message>
        <source>Has silk touch</source>
        <translation>具有精准采集</translation>
    </message>
    <message>
        <source>Has tag</source>
        <translation>具有标签</translation>
    </message>
    <message>
        <source>Has target</source>
        <translation>有目标</translation>
    </message>
    <message>
        <source>Has trade supply</source>
        <translation>有交易存货</translation>
    </message>
    <message>
        <source>Home distance</source>
        <translation>与家的距离</translation>
    </message>
    <message>
        <source>Hourly clock time</source>
        <translation>时钟时间（按小时）</translation>
    </message>
    <message>
        <source>In block</source>
        <translation>在方块中</translation>
    </message>
    <message>
        <source>In caravan</source>
        <translation>在商队中</translation>
    </message>
    <message>
        <source>In clouds</source>
        <translation>在云中</translation>
    </message>
    <message>
        <source>In contact with water</source>
        <translation>接触到水</translation>
    </message>
    <message>
        <source>In lava</source>
        <translation>在熔岩中</translation>
    </message>
    <message>
        <source>In nether</source>
        <translation>在下界</translation>
    </message>
    <message>
        <source>In overworld</source>
        <translation>在主世界</translation>
    </message>
    <message>
        <source>In water or rain</source>
        <translation>在水中或雨中</translation>
    </message>
    <message>
        <source>Inactivity timer</source>
        <translation>不活动计时器</translation>
    </message>
    <message>
        <source>Whole-number property</source>
        <translation>整数属性</translation>
    </message>
    <message>
        <source>Is altitude</source>
        <translation>海拔为</translation>
    </message>
    <message>
        <source>Is avoiding mobs</source>
        <translation>正在躲避生物</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>沙滩</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>Extreme hills</source>
        <translation>峭壁</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平坦</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>丛林</translation>
    </message>
    <message>
        <source>Mesa</source>
        <translation>恶地</translation>
    </message>
    <message>
        <source>Mushroom island</source>
        <translation>蘑菇岛</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>平原</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Savanna</source>
        <translation>热带草原</translation>
    </message>
    <message>
        <source>Stone beach</source>
        <translation>石岸</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>沼泽</translation>
    </message>
    <message>
        <source>Taiga</source>
        <translation>针叶林</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>末地</translation>
    </message>
    <message>
        <source>The nether</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>Is biome</source>
        <translation>生物群系为</translation>
    </message>
    <message>
        <source>Is block</source>
        <translation>方块为</translation>
    </message>
    <message>
        <source>Is bound to creaking heart</source>
        <translation>已绑定嘎枝之心</translation>
    </message>
    <message>
        <source>Is brightness</source>
        <translation>亮度为</translation>
    </message>
    <message>
        <source>Is climbing</source>
        <translation>正在攀爬</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>淡蓝色</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>黄绿色</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>品红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉红色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>淡灰色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Is colour</source>
        <translation>颜色为</translation>
    </message>
    <message>
        <source>Is controlling passenger family</source>
        <translation>操控乘客的族为</translation>
    </message>
    <message>
        <source>Is daytime</source>
        <translation>是白天</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>和平</translation>
    </message>
    <message>
        <source>Is difficulty</source>
        <translation>难度为</translation>
    </message>
    <message>
        <source>Is family</source>
        <translation>族为</translation>
    </message>
    <message>
        <source>Game rule</source>
        <translation>游戏规则</translation>
    </message>
    <message>
        <source>Is game rule</source>
        <translation>游戏规则为</translation>
    </message>
    <message>
        <source>Is humid</source>
        <translation>环境潮湿</translation>
    </message>
    <message>
        <source>Is immobile</source>
        <translation>无法移动</translation>
    </message>
    <message>
        <source>Is in same vehicle</source>
        <translation>在同一载具中</translation>
    </message>
    <message>
        <source>Is in village</source>
        <translation>在村庄中</translation>
    </message>
    <message>
        <source>Is leashed</source>
        <translation>已被拴住</translation>
    </message>
    <message>
        <source>Is leashed to</source>
        <translation>被拴在对象上</translation>
    </message>
    <message>
        <source>Is mark variant</source>
        <translation>标记变种为</translation>
    </message>
    <message>
        <source>Is missing health</source>
        <translation>生命值未满</translation>
    </message>
    <message>
        <source>Is moving</source>
        <translation>正在移动</translation>
    </message>
    <message>
        <source>Is navigating</source>
        <translation>正在寻路</translation>
    </message>
    <message>
        <source>Is owner</source>
        <translation>是主人</translation>
    </message>
    <message>
        <source>Is panicking</source>
        <translation>正在惊慌</translation>
    </message>
    <message>
        <source>Is persistent</source>
        <translation>是持久存在的</translation>
    </message>
    <message>
        <source>Is raider</source>
        <translation>是袭击者</translation>
    </message>
    <message>
        <source>Is riding</source>
        <translation>正在骑乘</translation>
    </message>
    <message>
        <source>Is riding self</source>
        <translation>正在骑乘自身</translation>
    </message>
    <message>
        <source>Is sitting</source>
        <translation>正坐着</translation>
    </message>
    <message>
        <source>Is skin ID</source>
        <translation>皮肤 ID 为</translation>
    </message>
    <message>
        <source>Is sleeping</source>
        <translation>正在睡觉</translation>
    </message>
    <message>
        <source>Is sneak held</source>
        <translation>按住潜行键</translation>
    </message>
    <message>
        <source>Is sneaking</source>
        <translation>正在潜行</translation>
    </message>
    <message>
        <source>Is snow covered</source>
        <translation>被雪覆盖</translation>
    </message>
    <message>
        <source>Is sprinting</source>
        <translation>正在疾跑</translation>
    </message>
    <message>
        <source>Is target</source>
        <translation>是目标</translation>
    </message>
    <message>
        <source>Mild</source>
        <translation>温和</translation>
    </message>
    <message>
        <source>Is temperature type</source>
        <translation>温度类型为</translation>
    </message>
    <message>
        <source>Is temperature value</source>
        <translation>温度值为</translation>
    </message>
    <message>
        <source>Is underground</source>
        <translation>在地下</translation>
    </message>
    <message>
        <source>Is underwater</source>
        <translation>在水下</translation>
    </message>
    <message>
        <source>Is variant</source>
        <translation>变种为</translation>
    </message>
    <message>
        <source>Is vehicle family</source>
        <translation>载具的族为</translation>
    </message>
    <message>
        <source>Is visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Is waterlogged</source>
        <translation>含水</translation>
    </message>
    <message>
        <source>Is weather</source>
        <translation>天气为</translation>
    </message>
    <message>
        <source>Light level</source>
        <translation>亮度等级</translation>
    </message>
    <message>
        <source>Moon intensity</source>
        <translation>月光强度</translation>
    </message>
    <message>
        <source>Moon phase</source>
        <translation>月相</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>正在着火</translation>
    </message>
    <message>
        <source>On ground</source>
        <translation>在地面上</translation>
    </message>
    <message>
        <source>On hot block</source>
        <translation>在炽热的方块上</translation>
    </message>
    <message>
        <source>On ladder</source>
        <translation>在梯子上</translation>
    </message>
    <message>
        <source>Owner distance</source>
        <translation>与主人的距离</translation>
    </message>
    <message>
        <source>Random chance</source>
        <translation>随机概率</translation>
    </message>
    <message>
        <source>Redstone strength at position</source>
        <translation>所在位置的红石信号强度</translation>
    </message>
    <message>
        <source>Rider count</source>
        <translation>骑乘者数量</translation>
    </message>
    <message>
        <source>Surface mob</source>
        <translation>地表生物</translation>
    </message>
    <message>
        <source>Taking fire damage</source>
        <translation>正受到火焰伤害</translation>
    </message>
    <message>
        <source>Trusts</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>Was last hurt by</source>
        <translation>最近被对象伤害</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Weather at position</source>
        <translation>所在位置的天气</translation>
    </message>
    <message>
        <source>Y rotation</source>
        <translation>Y 旋转</translation>
    </message>
    <message>
        <source>Third person camera radius</source>
        <translation>第三人称镜头半径</translation>
    </message>
    <message>
        <source>Throw force</source>
        <translation>投掷力度</translation>
    </message>
    <message>
        <source>Throw sound</source>
        <translation>投掷音效</translation>
    </message>
    <message>
        <source>Distance to players</source>
        <translation>与玩家的距离</translation>
    </message>
    <message>
        <source>Never despawn</source>
        <translation>永不消失</translation>
    </message>
    <message>
        <source>Keeps the chunks around it running.</source>
        <translation>使它周围的区块保持运行。</translation>
    </message>
    <message>
        <source>Tick world</source>
        <translation>区块常加载</translation>
    </message>
    <message>
        <source>Timeout cooldown</source>
        <translation>超时冷却时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>When time is up</source>
        <translation>时间到时</translation>
    </message>
    <message>
        <source>Looping</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Whether it repeats.</source>
        <translation>是否重复。</translation>
    </message>
    <message>
        <source>Random interval</source>
        <translation>随机间隔</translation>
    </message>
    <message>
        <source>Whether the time is drawn from the range.</source>
        <translation>是否从范围中随机抽取时间。</translation>
    </message>
    <message>
        <source>Random time choices</source>
        <translation>候选随机时间</translation>
    </message>
    <message>
        <source>Fires an event after a while. Adding its group again starts it anew.</source>
        <translation>一段时间后触发事件。再次添加其所在的组会重新计时。</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>Trade resupply</source>
        <translation>交易补货</translation>
    </message>
    <message>
        <source>What it trades.</source>
        <translation>它交易什么。</translation>
    </message>
    <message>
        <source>Trade table</source>
        <translation>交易表</translation>
    </message>
    <message>
        <source>Block type</source>
        <translation>方块类型</translation>
    </message>
    <message>
        <source>Spawn filter</source>
        <translation>生成过滤器</translation>
    </message>
    <message>
        <source>Spawn offset</source>
        <translation>生成偏移</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>Transform to item</source>
        <translation>转化为物品</translation>
    </message>
    <message>
        <source>Range min</source>
        <translation>范围下限</translation>
    </message>
    <message>
        <source>Range max</source>
        <translation>范围上限</translation>
    </message>
    <message>
        <source>Block assist chance</source>
        <translation>方块辅助概率</translation>
    </message>
    <message>
        <source>Block chance</source>
        <translation>方块概率</translation>
    </message>
    <message>
        <source>Block max</source>
        <translation>方块数量上限</translation>
    </message>
    <message>
        <source>Block radius</source>
        <translation>方块半径</translation>
    </message>
    <message>
        <source>Keep owner</source>
        <translation>保留主人</translation>
    </message>
    <message>
        <source>Begin transform sound</source>
        <translation>开始转化的音效</translation>
    </message>
    <message>
        <source>Drop equipment</source>
        <translation>掉落装备</translation>
    </message>
    <message>
        <source>Drop inventory</source>
        <translation>掉落物品栏内容</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>转化为</translation>
    </message>
    <message>
        <source>Keep level</source>
        <translation>保留等级</translation>
    </message>
    <message>
        <source>Preserve equipment</source>
        <translation>保留装备</translation>
    </message>
    <message>
        <source>Transformation sound</source>
        <translation>转化音效</translation>
    </message>
    <message>
        <source>Turns it into another entity.</source>
        <translation>将它转化为另一种实体。</translation>
    </message>
    <message>
        <source>Transformation</source>
        <translation>转化</translation>
    </message>
    <message>
        <source>Transient</source>
        <translation>临时存在</translation>
    </message>
    <message>
        <source>Triggered event</source>
        <translation>触发的事件</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>Trust event</source>
        <translation>信任事件</translation>
    </message>
    <message>
        <source>Trust items</source>
        <translation>获取信任的物品</translation>
    </message>
    <message>
        <source>Trusting</source>
        <translation>可信任玩家</translation>
    </message>
    <message>
        <source>Turn speed</source>
        <translation>转向速度</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>族</translation>
    </message>
    <message>
        <source>Words that filters know it by, such as “mob” or “monster”. Any word will do.</source>
        <translation>过滤器用来识别它的词，例如“mob”或“monster”。任何词都可以。</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>族</translation>
    </message>
    <message>
        <source>Underwater mount breathing</source>
        <translation>坐骑水下呼吸</translation>
    </message>
    <message>
        <source>How fast it moves in water.</source>
        <translation>它在水中移动得多快。</translation>
    </message>
    <message>
        <source>Swimming speed</source>
        <translation>游泳速度</translation>
    </message>
    <message>
        <source>Unleash on removal</source>
        <translation>移除时解开拴绳</translation>
    </message>
    <message>
        <source>Use home position restriction</source>
        <translation>使用家的位置限制</translation>
    </message>
    <message>
        <source>Use item</source>
        <translation>使用物品</translation>
    </message>
    <message>
        <source>Use motion prediction hints</source>
        <translation>使用运动预测提示</translation>
    </message>
    <message>
        <source>Use simplified breeding</source>
        <translation>使用简化的繁殖</translation>
    </message>
    <message>
        <source>Uses legacy friction</source>
        <translation>使用旧版摩擦力</translation>
    </message>
    <message>
        <source>Uses uniform air drag</source>
        <translation>使用均匀空气阻力</translation>
    </message>
    <message>
        <source>Using door annotation</source>
        <translation>使用门标注</translation>
    </message>
    <message>
        <source>Base value</source>
        <translation>基础值</translation>
    </message>
    <message>
        <source>In blocks.</source>
        <translation>单位为格。</translation>
    </message>
    <message>
        <source>Controlled value</source>
        <translation>受操控时的值</translation>
    </message>
    <message>
        <source>While a player steers it.</source>
        <translation>玩家操控它时使用。</translation>
    </message>
    <message>
        <source>Jump prevented value</source>
        <translation>无法跳跃时的值</translation>
    </message>
    <message>
        <source>On blocks that prevent jumping, such as honey.</source>
        <translation>在蜂蜜块等妨碍跳跃的方块上使用。</translation>
    </message>
    <message>
        <source>How high a ledge it takes without jumping.</source>
        <translation>无需跳跃即可登上多高。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变种</translation>
    </message>
    <message>
        <source>A number that picks its look. Resource packs read it as query.variant.</source>
        <translation>决定其外观的数值。资源包通过 query.variant 读取。</translation>
    </message>
    <message>
        <source>Vertical kick multiplier</source>
        <translation>垂直踢击倍率</translation>
    </message>
    <message>
        <source>Vertical momentum</source>
        <translation>垂直动量</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>垂直速度</translation>
    </message>
    <message>
        <source>Vertical movement action</source>
        <translation>垂直移动动作</translation>
    </message>
    <message>
        <source>Vertical offset</source>
        <translation>垂直偏移</translation>
    </message>
    <message>
        <source>Vertical power</source>
        <translation>垂直力度</translation>
    </message>
    <message>
        <source>Vertical velocity cap</source>
        <translation>垂直速度上限</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>振动</translation>
    </message>
    <message>
        <source>Vibration damper</source>
        <translation>振动阻隔</translation>
    </message>
    <message>
        <source>Vibration listener</source>
        <translation>振动监听器</translation>
    </message>
    <message>
        <source>Walk animation speed</source>
        <translation>行走动画速度</translation>
    </message>
    <message>
        <source>Wants jockey</source>
        <translation>想成为骑士</translation>
    </message>
    <message>
        <source>Drag factor</source>
        <translation>阻力系数</translation>
    </message>
    <message>
        <source>Water movement</source>
        <translation>水中移动</translation>
    </message>
    <message>
        <source>Wither target highest damage</source>
        <translation>凋灵锁定伤害最高者</translation>
    </message>
    <message>
        <source>Within default</source>
        <translation>默认限定距离</translation>
    </message>
    <message>
        <source>Work in rain tolerance</source>
        <translation>雨中工作的容忍度</translation>
    </message>
    <message>
        <source>Horizontal distance</source>
        <translation>水平距离</translation>
    </message>
    <message>
        <source>Horizontal range</source>
        <translation>水平范围</translation>
    </message>
    <message>
        <source>Y distance</source>
        <translation>Y 距离</translation>
    </message>
    <message>
        <source>Y range</source>
        <translation>Y 范围</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>随机池</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Killed by a player</source>
        <translation>被玩家杀死</translation>
    </message>
    <message>
        <source>Killed by a player or a pet</source>
        <translation>被玩家或宠物杀死</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>按概率</translation>
    </message>
    <message>
        <source>Added for each level</source>
        <translation>每级增加</translation>
    </message>
    <message>
        <source>By chance, raised by Looting</source>
        <translation>按概率，受抢夺加成</translation>
    </message>
    <message>
        <source>Default chance</source>
        <translation>默认概率</translation>
    </message>
    <message>
        <source>By chance for each difficulty</source>
        <translation>按各难度的概率</translation>
    </message>
    <message>
        <source>Max chance</source>
        <translation>最大概率</translation>
    </message>
    <message>
        <source>By chance, with local difficulty</source>
        <translation>按概率，受区域难度影响</translation>
    </message>
    <message>
        <source>State of an entity</source>
        <translation>实体的状态</translation>
    </message>
    <message>
        <source>Killed by an entity</source>
        <translation>被某实体杀死</translation>
    </message>
    <message>
        <source>Hurt by an entity</source>
        <translation>被某实体伤害</translation>
    </message>
    <message>
        <source>The dead entity is</source>
        <translation>死亡的实体是</translation>
    </message>
    <message>
        <source>Riding an entity</source>
        <translation>正骑乘某实体</translation>
    </message>
    <message>
        <source>Has variant</source>
        <translation>具有变种</translation>
    </message>
    <message>
        <source>Has mark variant</source>
        <translation>具有标记变种</translation>
    </message>
    <message>
        <source>Is a baby</source>
        <translation>是幼体</translation>
    </message>
    <message>
        <source>Match tool</source>
        <translation>匹配工具</translation>
    </message>
    <message>
        <source>Biome has tag</source>
        <translation>生物群系具有标签</translation>
    </message>
    <message>
        <source>Add change</source>
        <translation>添加修改</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Enchantment</source>
        <translation>魔咒</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>With a level</source>
        <translation>带等级</translation>
    </message>
    <message>
        <source>Add pool</source>
        <translation>添加随机池</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>抽取次数</translation>
    </message>
    <message>
        <source>How many times an entry is drawn.</source>
        <translation>抽取条目的次数。</translation>
    </message>
    <message>
        <source>Another table</source>
        <translation>另一个表</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Bonus rolls</source>
        <translation>额外抽取次数</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Initial range</source>
        <translation>初始范围</translation>
    </message>
    <message>
        <source>Bonus chance</source>
        <translation>额外概率</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>品级</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品质</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>For each level</source>
        <translation>每级</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>More with Looting</source>
        <translation>抢夺加成</translation>
    </message>
    <message>
        <source>Cook it</source>
        <translation>烧炼</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Data value</source>
        <translation>数据值</translation>
    </message>
    <message>
        <source>Share from 0 to 1</source>
        <translation>比例，0 到 1</translation>
    </message>
    <message>
        <source>Durability left</source>
        <translation>剩余耐久度</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>药水</translation>
    </message>
    <message>
        <source>Add line</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Lore</source>
        <translation>物品描述</translation>
    </message>
    <message>
        <source>Enchant as gear</source>
        <translation>按装备附魔</translation>
    </message>
    <message>
        <source>Enchant at random</source>
        <translation>随机附魔</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Enchant with levels</source>
        <translation>按等级附魔</translation>
    </message>
    <message>
        <source>Add enchantment</source>
        <translation>添加魔咒</translation>
    </message>
    <message>
        <source>Enchantments</source>
        <translation>魔咒</translation>
    </message>
    <message>
        <source>These enchantments</source>
        <translation>指定魔咒</translation>
    </message>
    <message>
        <source>Random data value</source>
        <translation>随机数据值</translation>
    </message>
    <message>
        <source>Enchant book for trading</source>
        <translation>为交易用的书附魔</translation>
    </message>
    <message>
        <source>Exploration map</source>
        <translation>探险家地图</translation>
    </message>
    <message>
        <source>Explosion decay</source>
        <translation>爆炸损耗</translation>
    </message>
    <message>
        <source>Fill container</source>
        <translation>填充容器</translation>
    </message>
    <message>
        <source>Random block state</source>
        <translation>随机方块状态</translation>
    </message>
    <message>
        <source>Random dye</source>
        <translation>随机染色</translation>
    </message>
    <message>
        <source>Set actor ID</source>
        <translation>设置实体 ID</translation>
    </message>
    <message>
        <source>Set banner details</source>
        <translation>设置旗帜图案</translation>
    </message>
    <message>
        <source>Set book contents</source>
        <translation>设置书的内容</translation>
    </message>
    <message>
        <source>Set data from colour index</source>
        <translation>根据颜色索引设置数据</translation>
    </message>
    <message>
        <source>Set ominous bottle amplifier</source>
        <translation>设置不祥之瓶的倍率</translation>
    </message>
    <message>
        <source>Set stew effect</source>
        <translation>设置炖菜效果</translation>
    </message>
    <message>
        <source>Trader material type</source>
        <translation>商人材料类型</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>宝藏</translation>
    </message>
    <message>
        <source>How often it is drawn beside the other entries.</source>
        <translation>相对于其他条目被抽中的频率。</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>包</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依赖项</translation>
    </message>
    <message>
        <source>Sub-packs</source>
        <translation>子包</translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation>功能</translation>
    </message>
    <message>
        <source>Authors and licence</source>
        <translation>作者和许可证</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>What players read. It may be a key of texts/, and may have § formatting codes.</source>
        <translation>玩家看到的文字。可以是 texts/ 中的键，也可以包含 § 格式代码。</translation>
    </message>
    <message>
        <source>What scripts and Molang ask for, such as mypack:large_herds.</source>
        <translation>脚本和 Molang 查询时使用的名称，例如 mypack:large_herds。</translation>
    </message>
    <message>
        <source>Manifest format</source>
        <translation>清单格式</translation>
    </message>
    <message>
        <source>Choosing another format also rewrites the versions and tiers in the way that it wants them.</source>
        <translation>选择其他格式时，版本和等级也会按该格式的要求改写。</translation>
    </message>
    <message>
        <source>2: read by every release</source>
        <translation>2：所有版本均可读取</translation>
    </message>
    <message>
        <source>Versions are lists of three numbers.</source>
        <translation>版本是由三个数字组成的列表。</translation>
    </message>
    <message>
        <source>3: with settings</source>
        <translation>3：支持设置</translation>
    </message>
    <message>
        <source>Versions are text, and players can be given toggles, sliders and drop-downs.</source>
        <translation>版本是文本，还可以为玩家提供开关、滑块和下拉列表。</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Shown in the game&apos;s list of packs. Importing a picture writes pack_icon.png.</source>
        <translation>显示在游戏的包列表中。导入图片会写入 pack_icon.png。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>标头</translation>
    </message>
    <message>
        <source>The name in the game&apos;s list of packs, or a key of texts/ such as pack.name.</source>
        <translation>游戏的包列表中显示的名称，或 texts/ 中的键，例如 pack.name。</translation>
    </message>
    <message>
        <source>Shown under the name.</source>
        <translation>显示在名称下方。</translation>
    </message>
    <message>
        <source>The pack&apos;s identity. Worlds and other packs refer to it, so keep it once the pack is shared.</source>
        <translation>包的身份标识。世界和其他包都通过它引用此包，因此发布后请勿更改。</translation>
    </message>
    <message>
        <source>Three numbers, such as 1.0.0. Raise it for each release: the game does not import a version that it already has.</source>
        <translation>三个数字，例如 1.0.0。每次发布都应提高：游戏不会导入已有的版本。</translation>
    </message>
    <message>
        <source>Oldest Minecraft</source>
        <translation>最低 Minecraft 版本</translation>
    </message>
    <message>
        <source>The release that the pack was written for, such as 1.26.40. Older ones refuse it.</source>
        <translation>此包面向的游戏版本，例如 1.26.40。更旧的版本会拒绝加载。</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>适用范围</translation>
    </message>
    <message>
        <source>Where players may turn a resource pack on.</source>
        <translation>玩家可以在哪里启用资源包。</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>One world</source>
        <translation>单个世界</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>整个游戏</translation>
    </message>
    <message>
        <source>Locked to a platform</source>
        <translation>锁定平台</translation>
    </message>
    <message>
        <source>Keeps the pack out of play with other kinds of device.</source>
        <translation>禁止在与其他类型设备联机时使用此包。</translation>
    </message>
    <message>
        <source>Optimisation version</source>
        <translation>优化版本</translation>
    </message>
    <message>
        <source>Written by the tools that prepare a pack for the Marketplace.</source>
        <translation>由为市场准备包的工具写入。</translation>
    </message>
    <message>
        <source>Base game version</source>
        <translation>基础游戏版本</translation>
    </message>
    <message>
        <source>For world templates: the release whose content the world keeps.</source>
        <translation>用于世界模板：世界保持使用哪个版本的内容。</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>For world templates: each new world gets a seed of its own.</source>
        <translation>用于世界模板：每个新世界都有各自的种子。</translation>
    </message>
    <message>
        <source>Locked options</source>
        <translation>锁定选项</translation>
    </message>
    <message>
        <source>For world templates: players cannot change the world&apos;s options.</source>
        <translation>用于世界模板：玩家无法更改世界选项。</translation>
    </message>
    <message>
        <source>Add module</source>
        <translation>添加模块</translation>
    </message>
    <message>
        <source>What kinds of content the pack has.</source>
        <translation>此包含有哪些类型的内容。</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>This is what makes it a behavior pack or a resource pack.</source>
        <translation>决定它是行为包还是资源包。</translation>
    </message>
    <message>
        <source>Behavior</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>World template</source>
        <translation>世界模板</translation>
    </message>
    <message>
        <source>Client data (old)</source>
        <translation>客户端数据（旧）</translation>
    </message>
    <message>
        <source>Interface (old)</source>
        <translation>界面（旧）</translation>
    </message>
    <message>
        <source>JavaScript (old)</source>
        <translation>JavaScript（旧）</translation>
    </message>
    <message>
        <source>A note for authors. Players do not see it.</source>
        <translation>给作者看的备注。玩家看不到。</translation>
    </message>
    <message>
        <source>It has to differ from the header&apos;s and from every other module&apos;s.</source>
        <translation>必须与标头及其他所有模块的不同。</translation>
    </message>
    <message>
        <source>Three numbers, such as 1.0.0.</source>
        <translation>三个数字，例如 1.0.0。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>What the scripts are written in.</source>
        <translation>编写脚本所用的语言。</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Entry file</source>
        <translation>入口文件</translation>
    </message>
    <message>
        <source>The script that runs first, such as scripts/main.js.</source>
        <translation>最先运行的脚本，例如 scripts/main.js。</translation>
    </message>
    <message>
        <source>Add pack</source>
        <translation>添加包</translation>
    </message>
    <message>
        <source>The packs that are turned on with this one, and the script APIs that it uses.</source>
        <translation>随此包一同启用的包，以及它使用的脚本 API。</translation>
    </message>
    <message>
        <source>Another pack</source>
        <translation>另一个包</translation>
    </message>
    <message>
        <source>The UUID in the other pack&apos;s header, not that of one of its modules.</source>
        <translation>另一个包标头中的 UUID，而不是其某个模块的 UUID。</translation>
    </message>
    <message>
        <source>Script API</source>
        <translation>脚本 API</translation>
    </message>
    <message>
        <source>Such as @minecraft/server.</source>
        <translation>例如 @minecraft/server。</translation>
    </message>
    <message>
        <source>That of the other pack, or of the API, such as 2.3.0-beta.</source>
        <translation>另一个包或 API 的版本，例如 2.3.0-beta。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>The pack also loads where this API is absent.</source>
        <translation>没有此 API 时，包也能加载。</translation>
    </message>
    <message>
        <source>A note for authors.</source>
        <translation>给作者看的备注。</translation>
    </message>
    <message>
        <source>Add sub-pack</source>
        <translation>添加子包</translation>
    </message>
    <message>
        <source>Folders under subpacks/ whose files replace the pack&apos;s own. One is active at a time.</source>
        <translation>subpacks/ 下的文件夹，其中的文件会替换包自身的文件。同一时间只有一个生效。</translation>
    </message>
    <message>
        <source>Sub-pack</source>
        <translation>子包</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Its name under subpacks/.</source>
        <translation>它在 subpacks/ 下的名称。</translation>
    </message>
    <message>
        <source>What players pick in the pack&apos;s settings.</source>
        <translation>玩家在包设置中选择时看到的名称。</translation>
    </message>
    <message>
        <source>Memory tier</source>
        <translation>内存等级</translation>
    </message>
    <message>
        <source>The memory that a device needs for it, in steps of 250 MB.</source>
        <translation>设备所需的内存，每级 250 MB。</translation>
    </message>
    <message>
        <source>Performance tier</source>
        <translation>性能等级</translation>
    </message>
    <message>
        <source>The class of device that it needs, from 0 for any to 5 for the strongest.</source>
        <translation>所需的设备档次，0 表示任何设备，5 表示性能最强的设备。</translation>
    </message>
    <message>
        <source>Add setting</source>
        <translation>添加设置</translation>
    </message>
    <message>
        <source>The controls that players get for this pack.</source>
        <translation>此包提供给玩家的控件。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>A line of text.</source>
        <translation>一行文本。</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>On or off.</source>
        <translation>开或关。</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>默认开启</translation>
    </message>
    <message>
        <source>Its state until a player changes it.</source>
        <translation>玩家更改之前的状态。</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>A number within a range.</source>
        <translation>某个范围内的数字。</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The slider&apos;s left end.</source>
        <translation>滑块的左端。</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The slider&apos;s right end.</source>
        <translation>滑块的右端。</translation>
    </message>
    <message>
        <source>The distance between its stops.</source>
        <translation>相邻刻度之间的间距。</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Its value until a player changes it.</source>
        <translation>玩家更改之前的值。</translation>
    </message>
    <message>
        <source>Drop-down</source>
        <translation>下拉列表</translation>
    </message>
    <message>
        <source>One of several options.</source>
        <translation>多个选项之一。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Add option</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>What players can pick.</source>
        <translation>玩家可以选择的内容。</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>What scripts and Molang compare the setting with.</source>
        <translation>脚本和 Molang 用来与该设置比较的值。</translation>
    </message>
    <message>
        <source>The name of one of its options.</source>
        <translation>其中某个选项的名称。</translation>
    </message>
    <message>
        <source>Add capability</source>
        <translation>添加功能</translation>
    </message>
    <message>
        <source>Optional parts of the game that the pack uses.</source>
        <translation>此包用到的游戏可选功能。</translation>
    </message>
    <message>
        <source>Capability</source>
        <translation>功能</translation>
    </message>
    <message>
        <source>An optional part of the game.</source>
        <translation>游戏的一项可选功能。</translation>
    </message>
    <message>
        <source>Vibrant Visuals</source>
        <translation>灵动视效</translation>
    </message>
    <message>
        <source>Ray tracing</source>
        <translation>光线追踪</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>化学</translation>
    </message>
    <message>
        <source>Editor extension</source>
        <translation>编辑器扩展</translation>
    </message>
    <message>
        <source>Experimental interface</source>
        <translation>实验性界面</translation>
    </message>
    <message>
        <source>Scripts may use eval()</source>
        <translation>脚本可使用 eval()</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Add author</source>
        <translation>添加作者</translation>
    </message>
    <message>
        <source>Who made the pack.</source>
        <translation>此包的制作者。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>A name.</source>
        <translation>一个名字。</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>The terms on which others may use it.</source>
        <translation>他人使用此包须遵守的条款。</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Where to read more about it.</source>
        <translation>可以在哪里了解更多信息。</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>产品</translation>
    </message>
    <message>
        <source>Marks the pack as part of an add-on that can join any world.</source>
        <translation>将此包标记为可加入任何世界的附加包的一部分。</translation>
    </message>
    <message>
        <source>Add-on</source>
        <translation>附加包</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>制作工具</translation>
    </message>
    <message>
        <source>The tools that wrote the pack, each with its versions.</source>
        <translation>生成此包的工具及其版本。</translation>
    </message>
    <message>
        <source>English (UK)</source>
        <translation>英语（英国）</translation>
    </message>
    <message>
        <source>Chinese (Traditional)</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>荷兰语</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>印度尼西亚语</translation>
    </message>
    <message>
        <source>Spanish (Mexico)</source>
        <translation>西班牙语（墨西哥）</translation>
    </message>
    <message>
        <source>Spanish (Spain)</source>
        <translation>西班牙语（西班牙）</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>瑞典语</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其语</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>乌克兰语</translation>
    </message>
    <message>
        <source>Spawn egg names</source>
        <translation>刷怪蛋名称</translation>
    </message>
    <message>
        <source>What its spawn egg is called in each language.</source>
        <translation>它的刷怪蛋在各语言中的名称。</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>Where it spawns, usually by biome tag.</source>
        <translation>它的生成地点，通常按生物群系标签指定。</translation>
    </message>
    <message>
        <source>Storms count as darker</source>
        <translation>暴风雨视为更暗</translation>
    </message>
    <message>
        <source>From 0, which is dark, to 15.</source>
        <translation>从 0（黑暗）到 15。</translation>
    </message>
    <message>
        <source>Waits between spawns, as patrols do.</source>
        <translation>像巡逻队一样，两次生成之间会等待一段时间。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>地表</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>地下</translation>
    </message>
    <message>
        <source>Most in one area</source>
        <translation>区域内数量上限</translation>
    </message>
    <message>
        <source>No more spawn while this many are near. −1 is no limit.</source>
        <translation>附近达到此数量时不再生成。−1 表示不限。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>The difficulties in which it spawns.</source>
        <translation>它会在哪些难度下生成。</translation>
    </message>
    <message>
        <source>Not in bubble columns</source>
        <translation>不在气泡柱中</translation>
    </message>
    <message>
        <source>Keeps out of bubble columns.</source>
        <translation>不在气泡柱中生成。</translation>
    </message>
    <message>
        <source>Distance from a player</source>
        <translation>与玩家的距离</translation>
    </message>
    <message>
        <source>In blocks. Give both ends.</source>
        <translation>单位为格。上下限都要填写。</translation>
    </message>
    <message>
        <source>Spawn instead</source>
        <translation>改为生成</translation>
    </message>
    <message>
        <source>Fired on each member as it spawns.</source>
        <translation>在每个成员生成时对其触发。</translation>
    </message>
    <message>
        <source>Members without that event</source>
        <translation>不触发该事件的成员数</translation>
    </message>
    <message>
        <source>Guaranteed count</source>
        <translation>保底数量</translation>
    </message>
    <message>
        <source>The Y levels at which it spawns. Give both ends.</source>
        <translation>它生成的 Y 坐标范围。上下限都要填写。</translation>
    </message>
    <message>
        <source>Add herd</source>
        <translation>添加群体</translation>
    </message>
    <message>
        <source>How many spawn together.</source>
        <translation>一次生成多少只。</translation>
    </message>
    <message>
        <source>Event for the first members</source>
        <translation>首批成员的事件</translation>
    </message>
    <message>
        <source>Number of first members</source>
        <translation>首批成员的数量</translation>
    </message>
    <message>
        <source>Spawns only in worlds with experiments on.</source>
        <translation>仅在开启了实验性玩法的世界中生成。</translation>
    </message>
    <message>
        <source>Never despawns</source>
        <translation>永不消失</translation>
    </message>
    <message>
        <source>Stays when players leave.</source>
        <translation>玩家离开后仍会保留。</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>World event</source>
        <translation>世界事件</translation>
    </message>
    <message>
        <source>Spawns only while a /mobevent is on.</source>
        <translation>仅在某个 /mobevent 开启时生成。</translation>
    </message>
    <message>
        <source>Sometimes another entity</source>
        <translation>有时改为其他实体</translation>
    </message>
    <message>
        <source>Draws what spawns by weight. An entry without an entity stands for this one.</source>
        <translation>按权重抽取要生成的实体。未指定实体的条目代表此实体本身。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Village border tolerance</source>
        <translation>村庄边界容差</translation>
    </message>
    <message>
        <source>Player in a village</source>
        <translation>玩家在村庄中</translation>
    </message>
    <message>
        <source>Spawns only near a player in a village.</source>
        <translation>仅在位于村庄中的玩家附近生成。</translation>
    </message>
    <message>
        <source>Fired on it as it spawns.</source>
        <translation>在它生成时对其触发。</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Water animal</source>
        <translation>水生动物</translation>
    </message>
    <message>
        <source>Pillager</source>
        <translation>掠夺者</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>The limit that it shares with others of its kind.</source>
        <translation>它与同类别生物共用的数量上限。</translation>
    </message>
    <message>
        <source>Add way to spawn</source>
        <translation>添加生成方式</translation>
    </message>
    <message>
        <source>Add requirement</source>
        <translation>添加要求</translation>
    </message>
    <message>
        <source>Ways to spawn</source>
        <translation>生成方式</translation>
    </message>
    <message>
        <source>Each is a separate way, and all its requirements must hold.</source>
        <translation>每一项都是独立的方式，须满足其全部要求。</translation>
    </message>
    <message>
        <source>Above these blocks</source>
        <translation>在这些方块上方</translation>
    </message>
    <message>
        <source>What must lie a little below it.</source>
        <translation>它下方不远处必须有什么。</translation>
    </message>
    <message>
        <source>Spawns in lava.</source>
        <translation>在熔岩中生成。</translation>
    </message>
    <message>
        <source>On these blocks</source>
        <translation>在这些方块上</translation>
    </message>
    <message>
        <source>What it must stand on.</source>
        <translation>它必须站在什么上面。</translation>
    </message>
    <message>
        <source>Not on these blocks</source>
        <translation>不在这些方块上</translation>
    </message>
    <message>
        <source>What it must not stand on.</source>
        <translation>它不能站在什么上面。</translation>
    </message>
    <message>
        <source>On the surface</source>
        <translation>在地表</translation>
    </message>
    <message>
        <source>Spawns under the open sky.</source>
        <translation>在露天处生成。</translation>
    </message>
    <message>
        <source>Spawns in caves.</source>
        <translation>在洞穴中生成。</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>在水下</translation>
    </message>
    <message>
        <source>Spawns in water.</source>
        <translation>在水中生成。</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>稀有度</translation>
    </message>
    <message>
        <source>How common it is beside others: a cow has 8, a creeper 100.</source>
        <translation>相对于其他生物的常见程度：牛为 8，苦力怕为 100。</translation>
    </message>
    <message>
        <source>Age of the world</source>
        <translation>世界存在时间</translation>
    </message>
    <message>
        <source>Spawns only while the world is this old.</source>
        <translation>仅当世界的存在时间处于此范围时生成。</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>能力值</translation>
    </message>
    <message>
        <source>Abilities and moves</source>
        <translation>特性和招式</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>进化</translation>
    </message>
    <message>
        <source>Catching and training</source>
        <translation>捕捉和培育</translation>
    </message>
    <message>
        <source>Breeding</source>
        <translation>繁殖</translation>
    </message>
    <message>
        <source>Forms</source>
        <translation>形态</translation>
    </message>
    <message>
        <source>Pokédex</source>
        <translation>宝可梦图鉴</translation>
    </message>
    <message>
        <source>Shoulder, glow and battle</source>
        <translation>肩乘、发光和对战</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>任何时间</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>白天</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>黎明</translation>
    </message>
    <message>
        <source>Morning</source>
        <translation>上午</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>正午</translation>
    </message>
    <message>
        <source>Afternoon</source>
        <translation>下午</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>黄昏</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>傍晚</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>午夜</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <translation>黎明前</translation>
    </message>
    <message>
        <source>Twilight</source>
        <translation>晨昏时分</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Electric</source>
        <translation>电</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>格斗</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Psychic</source>
        <translation>超能力</translation>
    </message>
    <message>
        <source>Bug</source>
        <translation>虫</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龙</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>恶</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>钢</translation>
    </message>
    <message>
        <source>Fairy</source>
        <translation>妖精</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Special attack</source>
        <translation>特攻</translation>
    </message>
    <message>
        <source>Special defence</source>
        <translation>特防</translation>
    </message>
    <message>
        <source>The higher it is, the more this stat grows with each level.</source>
        <translation>数值越高，此项能力每级增长得越多。</translation>
    </message>
    <message>
        <source>Effort values in this stat for whoever defeats it.</source>
        <translation>击败它可获得的此项能力的努力值。</translation>
    </message>
    <message>
        <source>Multiplies both the model and the hitbox.</source>
        <translation>同时缩放模型和碰撞箱。</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>碰撞箱</translation>
    </message>
    <message>
        <source>The box that collides and is hit, before Scale. Without one, the box is 1 × 1 whatever the Scale.</source>
        <translation>用于碰撞和承受攻击的箱体（缩放前）。未设置时，无论如何缩放都是 1 × 1。</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>宽度和高度</translation>
    </message>
    <message>
        <source>Along both level axes: the box never turns.</source>
        <translation>同时用于两个水平轴：碰撞箱不会转动。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>A size that the mod has a name for.</source>
        <translation>模组中已命名的尺寸。</translation>
    </message>
    <message>
        <source>Player, 0.6 × 1.8</source>
        <translation>玩家，0.6 × 1.8</translation>
    </message>
    <message>
        <source>Eye, standing</source>
        <translation>眼高（站立）</translation>
    </message>
    <message>
        <source>A fraction of the hitbox&apos;s height, not blocks: 1 is its top.</source>
        <translation>相对碰撞箱高度的比例，而不是格数：1 表示顶部。</translation>
    </message>
    <message>
        <source>Eye, swimming</source>
        <translation>眼高（游泳）</translation>
    </message>
    <message>
        <source>The fraction while it swims or floats. The mod rarely updates the eye when the pose changes.</source>
        <translation>游泳或漂浮时的比例。姿势改变时，模组很少更新眼睛位置。</translation>
    </message>
    <message>
        <source>Eye, flying</source>
        <translation>眼高（飞行）</translation>
    </message>
    <message>
        <source>The fraction while it flies or hovers. The mod rarely updates the eye when the pose changes.</source>
        <translation>飞行或悬停时的比例。姿势改变时，模组很少更新眼睛位置。</translation>
    </message>
    <message>
        <source>First type</source>
        <translation>第一属性</translation>
    </message>
    <message>
        <source>Decides what it is strong and weak against.</source>
        <translation>决定它的属性相性。</translation>
    </message>
    <message>
        <source>Second type</source>
        <translation>第二属性</translation>
    </message>
    <message>
        <source>Optional. A form that names a first type does not inherit this.</source>
        <translation>可选。指定了第一属性的形态不会继承此项。</translation>
    </message>
    <message>
        <source>Base stats</source>
        <translation>种族值</translation>
    </message>
    <message>
        <source>What its stats grow from.</source>
        <translation>各项能力成长的基础。</translation>
    </message>
    <message>
        <source>Effort yield</source>
        <translation>努力值产出</translation>
    </message>
    <message>
        <source>What defeating it trains.</source>
        <translation>击败它能锻炼哪些能力。</translation>
    </message>
    <message>
        <source>Share of males</source>
        <translation>雄性比例</translation>
    </message>
    <message>
        <source>From 0 to 1, or -1 for no gender.</source>
        <translation>0 到 1；-1 表示无性别。</translation>
    </message>
    <message>
        <source>Catch rate</source>
        <translation>捕获率</translation>
    </message>
    <message>
        <source>From 3 for a legend to 255 for the easiest catch.</source>
        <translation>从 3（传说的宝可梦）到 255（最容易捕获）。</translation>
    </message>
    <message>
        <source>Experience yield</source>
        <translation>基础经验值</translation>
    </message>
    <message>
        <source>How much experience defeating it is worth.</source>
        <translation>击败它可获得多少经验值。</translation>
    </message>
    <message>
        <source>Levelling pace</source>
        <translation>升级速度</translation>
    </message>
    <message>
        <source>How much experience each level takes.</source>
        <translation>每升一级需要多少经验值。</translation>
    </message>
    <message>
        <source>Erratic</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Medium fast</source>
        <translation>较快</translation>
    </message>
    <message>
        <source>Medium slow</source>
        <translation>较慢</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Fluctuating</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>Egg groups</source>
        <translation>蛋群</translation>
    </message>
    <message>
        <source>Add egg group</source>
        <translation>添加蛋群</translation>
    </message>
    <message>
        <source>It can breed with whatever shares one of these.</source>
        <translation>它可以与任一蛋群相同的宝可梦繁殖。</translation>
    </message>
    <message>
        <source>Egg group</source>
        <translation>蛋群</translation>
    </message>
    <message>
        <source>It can breed with others of this group.</source>
        <translation>它可以与此蛋群的其他宝可梦繁殖。</translation>
    </message>
    <message>
        <source>Water 1</source>
        <translation>水中 1</translation>
    </message>
    <message>
        <source>Water 2</source>
        <translation>水中 2</translation>
    </message>
    <message>
        <source>Water 3</source>
        <translation>水中 3</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>陆上</translation>
    </message>
    <message>
        <source>Human-like</source>
        <translation>人型</translation>
    </message>
    <message>
        <source>Mineral</source>
        <translation>矿物</translation>
    </message>
    <message>
        <source>Amorphous</source>
        <translation>不定形</translation>
    </message>
    <message>
        <source>Ditto</source>
        <translation>百变怪</translation>
    </message>
    <message>
        <source>Undiscovered</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>Listed height</source>
        <translation>图鉴身高</translation>
    </message>
    <message>
        <source>decimetres</source>
        <translation>分米</translation>
    </message>
    <message>
        <source>For the Pokédex and battles. It does not change its size.</source>
        <translation>用于宝可梦图鉴和对战，不会改变它的实际大小。</translation>
    </message>
    <message>
        <source>Listed weight</source>
        <translation>图鉴体重</translation>
    </message>
    <message>
        <source>hectograms</source>
        <translation>百克</translation>
    </message>
    <message>
        <source>For the Pokédex and battles.</source>
        <translation>用于宝可梦图鉴和对战。</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Add ability</source>
        <translation>添加特性</translation>
    </message>
    <message>
        <source>Each Pokémon gets one of these.</source>
        <translation>每只宝可梦会获得其中一个。</translation>
    </message>
    <message>
        <source>A name such as blaze. With h: in front, it is the hidden ability.</source>
        <translation>特性名称，例如 blaze。前面加上 h: 则为隐藏特性。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>招式</translation>
    </message>
    <message>
        <source>Add move</source>
        <translation>添加招式</translation>
    </message>
    <message>
        <source>What it can learn, and how.</source>
        <translation>它能学会什么招式，以及如何学会。</translation>
    </message>
    <message>
        <source>A level or egg, tm, tutor or form_change, then a colon and the move: 12:ember.</source>
        <translation>先写等级或 egg、tm、tutor、form_change，再写冒号和招式：12:ember。</translation>
    </message>
    <message>
        <source>Evolves from</source>
        <translation>进化前</translation>
    </message>
    <message>
        <source>A species, which may be followed by form=name.</source>
        <translation>一个物种，后面可加 form=name。</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>What has to be so.</source>
        <translation>需要满足什么。</translation>
    </message>
    <message>
        <source>It has reached a level.</source>
        <translation>达到一定等级。</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>最低等级</translation>
    </message>
    <message>
        <source>The lowest level that will do.</source>
        <translation>满足要求的最低等级。</translation>
    </message>
    <message>
        <source>Up to level</source>
        <translation>最高等级</translation>
    </message>
    <message>
        <source>The highest level that will do.</source>
        <translation>满足要求的最高等级。</translation>
    </message>
    <message>
        <source>Friendship</source>
        <translation>亲密度</translation>
    </message>
    <message>
        <source>It likes its owner enough.</source>
        <translation>与主人足够亲密。</translation>
    </message>
    <message>
        <source>Friendship runs up to 255.</source>
        <translation>亲密度最高为 255。</translation>
    </message>
    <message>
        <source>Held item</source>
        <translation>携带物品</translation>
    </message>
    <message>
        <source>It holds an item.</source>
        <translation>携带着某个物品。</translation>
    </message>
    <message>
        <source>An item, or a #tag of items.</source>
        <translation>一个物品，或物品的 #标签。</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>It is a certain time.</source>
        <translation>处于特定时间。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>When it can evolve.</source>
        <translation>它可以在何时进化。</translation>
    </message>
    <message>
        <source>The moon is in a phase.</source>
        <translation>处于特定月相。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>月相</translation>
    </message>
    <message>
        <source>As seen from where it is.</source>
        <translation>以它所在位置看到的为准。</translation>
    </message>
    <message>
        <source>Full moon</source>
        <translation>满月</translation>
    </message>
    <message>
        <source>Waning gibbous</source>
        <translation>亏凸月</translation>
    </message>
    <message>
        <source>Third quarter</source>
        <translation>下弦月</translation>
    </message>
    <message>
        <source>Waning crescent</source>
        <translation>残月</translation>
    </message>
    <message>
        <source>New moon</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>Waxing crescent</source>
        <translation>娥眉月</translation>
    </message>
    <message>
        <source>First quarter</source>
        <translation>上弦月</translation>
    </message>
    <message>
        <source>Waxing gibbous</source>
        <translation>盈凸月</translation>
    </message>
    <message>
        <source>It rains or thunders, or does not.</source>
        <translation>是否正在下雨或打雷。</translation>
    </message>
    <message>
        <source>Raining</source>
        <translation>下雨</translation>
    </message>
    <message>
        <source>Leave it unset for either.</source>
        <translation>不设置则表示均可。</translation>
    </message>
    <message>
        <source>Thundering</source>
        <translation>雷雨</translation>
    </message>
    <message>
        <source>It is in a biome, or is not.</source>
        <translation>是否位于某个生物群系。</translation>
    </message>
    <message>
        <source>In</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>A biome or a #tag.</source>
        <translation>一个生物群系或 #标签。</translation>
    </message>
    <message>
        <source>Not in</source>
        <translation>不位于</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>It is at a structure, or is not.</source>
        <translation>是否位于某个结构。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>A structure or a #tag.</source>
        <translation>一个结构或 #标签。</translation>
    </message>
    <message>
        <source>Not at</source>
        <translation>不位于</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>It is in a dimension.</source>
        <translation>位于某个维度。</translation>
    </message>
    <message>
        <source>Such as minecraft:the_nether.</source>
        <translation>例如 minecraft:the_nether。</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>It is within a box of the world.</source>
        <translation>位于世界中的某个长方体区域内。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角点</translation>
    </message>
    <message>
        <source>Knows a move</source>
        <translation>已学会招式</translation>
    </message>
    <message>
        <source>A move is among its four.</source>
        <translation>它的四个招式中有某个招式。</translation>
    </message>
    <message>
        <source>Such as ancientpower.</source>
        <translation>例如 ancientpower。</translation>
    </message>
    <message>
        <source>Knows a type of move</source>
        <translation>已学会某属性的招式</translation>
    </message>
    <message>
        <source>One of its moves has a type.</source>
        <translation>它的某个招式为指定属性。</translation>
    </message>
    <message>
        <source>Of the move.</source>
        <translation>招式的属性。</translation>
    </message>
    <message>
        <source>Has used a move</source>
        <translation>使用过招式</translation>
    </message>
    <message>
        <source>It has used a move often enough.</source>
        <translation>使用某个招式达到一定次数。</translation>
    </message>
    <message>
        <source>Such as ragefist.</source>
        <translation>例如 ragefist。</translation>
    </message>
    <message>
        <source>How often.</source>
        <translation>使用次数。</translation>
    </message>
    <message>
        <source>It matches a description.</source>
        <translation>符合某个描述。</translation>
    </message>
    <message>
        <source>Such as gender=female.</source>
        <translation>例如 gender=female。</translation>
    </message>
    <message>
        <source>Feature in range</source>
        <translation>特征值在范围内</translation>
    </message>
    <message>
        <source>A numeric feature is within a range.</source>
        <translation>某个数值特征处于指定范围内。</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Its key.</source>
        <translation>它的键。</translation>
    </message>
    <message>
        <source>Such as 1-10.</source>
        <translation>例如 1-10。</translation>
    </message>
    <message>
        <source>Party member</source>
        <translation>同行的宝可梦</translation>
    </message>
    <message>
        <source>Its owner&apos;s party has a Pokémon, or has not.</source>
        <translation>主人的队伍中是否有某只宝可梦。</translation>
    </message>
    <message>
        <source>Such as remoraid, or type=dark.</source>
        <translation>例如 remoraid 或 type=dark。</translation>
    </message>
    <message>
        <source>Is in the party</source>
        <translation>在队伍中</translation>
    </message>
    <message>
        <source>Off requires that none matches.</source>
        <translation>关闭则要求没有任何一只符合。</translation>
    </message>
    <message>
        <source>Has defeated</source>
        <translation>已击败</translation>
    </message>
    <message>
        <source>It has defeated enough of a kind.</source>
        <translation>击败了足够多的某种宝可梦。</translation>
    </message>
    <message>
        <source>Of those that count.</source>
        <translation>计入数量的宝可梦。</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>The number to defeat.</source>
        <translation>需要击败的数量。</translation>
    </message>
    <message>
        <source>One stat is higher</source>
        <translation>某项能力更高</translation>
    </message>
    <message>
        <source>One of its stats exceeds another.</source>
        <translation>它的某项能力高于另一项。</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>较高项</translation>
    </message>
    <message>
        <source>The stat that must be higher.</source>
        <translation>必须较高的能力。</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>较低项</translation>
    </message>
    <message>
        <source>The stat that must be lower.</source>
        <translation>必须较低的能力。</translation>
    </message>
    <message>
        <source>Two stats are equal</source>
        <translation>两项能力相等</translation>
    </message>
    <message>
        <source>Two of its stats are the same.</source>
        <translation>它的两项能力数值相同。</translation>
    </message>
    <message>
        <source>One</source>
        <translation>其中一项</translation>
    </message>
    <message>
        <source>The first stat.</source>
        <translation>第一项能力。</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>另一项</translation>
    </message>
    <message>
        <source>The second stat.</source>
        <translation>第二项能力。</translation>
    </message>
    <message>
        <source>Attack against defence</source>
        <translation>攻击与防御比较</translation>
    </message>
    <message>
        <source>Its attack compares to its defence in one way.</source>
        <translation>它的攻击与防御满足某种大小关系。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Which is higher.</source>
        <translation>哪一项更高。</translation>
    </message>
    <message>
        <source>Attack is higher</source>
        <translation>攻击更高</translation>
    </message>
    <message>
        <source>Defence is higher</source>
        <translation>防御更高</translation>
    </message>
    <message>
        <source>They are equal</source>
        <translation>两者相等</translation>
    </message>
    <message>
        <source>Critical hits</source>
        <translation>击中要害</translation>
    </message>
    <message>
        <source>It has landed enough in one battle.</source>
        <translation>在一场对战中击中要害达到一定次数。</translation>
    </message>
    <message>
        <source>Critical hits in one battle.</source>
        <translation>一场对战中击中要害的次数。</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>受到的伤害</translation>
    </message>
    <message>
        <source>It has taken enough without fainting.</source>
        <translation>在未陷入濒死的情况下累计受到足够的伤害。</translation>
    </message>
    <message>
        <source>In hit points.</source>
        <translation>以 HP 计。</translation>
    </message>
    <message>
        <source>Recoil taken</source>
        <translation>受到的反作用力伤害</translation>
    </message>
    <message>
        <source>It has taken enough recoil without fainting.</source>
        <translation>在未陷入濒死的情况下累计受到足够的反作用力伤害。</translation>
    </message>
    <message>
        <source>Distance walked</source>
        <translation>行走距离</translation>
    </message>
    <message>
        <source>It has walked far enough.</source>
        <translation>已行走足够远的距离。</translation>
    </message>
    <message>
        <source>The distance.</source>
        <translation>所需的距离。</translation>
    </message>
    <message>
        <source>Advancement</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Its owner has an advancement.</source>
        <translation>它的主人已达成某个进度。</translation>
    </message>
    <message>
        <source>Its id.</source>
        <translation>它的 ID。</translation>
    </message>
    <message>
        <source>Any of several</source>
        <translation>满足任一</translation>
    </message>
    <message>
        <source>One of several requirements holds.</source>
        <translation>满足多项要求中的一项。</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Tells it from the species&apos; other evolutions, such as charmander_charmeleon.</source>
        <translation>用于区分该物种的其他进化，例如 charmander_charmeleon。</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>进化为</translation>
    </message>
    <message>
        <source>A species, which may be followed by aspects: marowak alolan.</source>
        <translation>一个物种，后面可加外观特征：marowak alolan。</translation>
    </message>
    <message>
        <source>Leaves behind</source>
        <translation>额外留下</translation>
    </message>
    <message>
        <source>A second Pokémon that appears in the party.</source>
        <translation>出现在队伍中的第二只宝可梦。</translation>
    </message>
    <message>
        <source>Owner decides</source>
        <translation>由主人决定</translation>
    </message>
    <message>
        <source>Off evolves it at once.</source>
        <translation>关闭则立即进化。</translation>
    </message>
    <message>
        <source>Uses up held item</source>
        <translation>消耗携带物品</translation>
    </message>
    <message>
        <source>Takes away what it holds.</source>
        <translation>收走它携带的物品。</translation>
    </message>
    <message>
        <source>Moves learnt</source>
        <translation>学会的招式</translation>
    </message>
    <message>
        <source>What it may learn on evolving.</source>
        <translation>进化时可以学会的招式。</translation>
    </message>
    <message>
        <source>Such as slash.</source>
        <translation>例如 slash。</translation>
    </message>
    <message>
        <source>All of them must hold.</source>
        <translation>必须全部满足。</translation>
    </message>
    <message>
        <source>Stays available</source>
        <translation>保持可用</translation>
    </message>
    <message>
        <source>Once offered, it stays on offer when the requirements no longer hold.</source>
        <translation>一旦可以进化，即使不再满足要求也仍可进化。</translation>
    </message>
    <message>
        <source>Evolutions</source>
        <translation>进化</translation>
    </message>
    <message>
        <source>Add evolution</source>
        <translation>添加进化</translation>
    </message>
    <message>
        <source>What it can become.</source>
        <translation>它可以进化成什么。</translation>
    </message>
    <message>
        <source>What sets it off.</source>
        <translation>触发进化的方式。</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Checked when it gains a level, and from time to time.</source>
        <translation>升级时检查，平时也会不时检查。</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The same as By level, under another name.</source>
        <translation>与“升级”相同，只是名称不同。</translation>
    </message>
    <message>
        <source>By trade</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Checked when it is traded.</source>
        <translation>被交换时检查。</translation>
    </message>
    <message>
        <source>Traded for</source>
        <translation>交换对象</translation>
    </message>
    <message>
        <source>A description of the other Pokémon, if that matters.</source>
        <translation>对另一只宝可梦的描述（如有要求）。</translation>
    </message>
    <message>
        <source>By item</source>
        <translation>使用物品</translation>
    </message>
    <message>
        <source>Checked when an item is used on it.</source>
        <translation>对它使用物品时检查。</translation>
    </message>
    <message>
        <source>By block</source>
        <translation>点击方块</translation>
    </message>
    <message>
        <source>Checked when its owner clicks a block.</source>
        <translation>主人点击方块时检查。</translation>
    </message>
    <message>
        <source>A block, or a #tag of blocks.</source>
        <translation>一个方块，或方块的 #标签。</translation>
    </message>
    <message>
        <source>What it leaves when it faints in the wild.</source>
        <translation>在野外陷入濒死时留下的东西。</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>抽取量</translation>
    </message>
    <message>
        <source>How much is drawn from the entries: a number, or a range such as 1-3.</source>
        <translation>从条目中抽取的总量：一个数字，或 1-3 这样的范围。</translation>
    </message>
    <message>
        <source>What can be drawn.</source>
        <translation>可以抽取的内容。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>掉落物</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Of being drawn.</source>
        <translation>被抽中的概率。</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many, and how much of the picks it takes.</source>
        <translation>掉落的数量，也是所占用的抽取量。</translation>
    </message>
    <message>
        <source>Quantity range</source>
        <translation>数量范围</translation>
    </message>
    <message>
        <source>Such as 0-2. It replaces the quantity dropped.</source>
        <translation>例如 0-2。它会取代掉落的数量。</translation>
    </message>
    <message>
        <source>Most draws</source>
        <translation>最多抽中次数</translation>
    </message>
    <message>
        <source>How often this entry can be drawn at once.</source>
        <translation>此条目一次最多可被抽中几次。</translation>
    </message>
    <message>
        <source>Sits on a shoulder</source>
        <translation>可坐在肩上</translation>
    </message>
    <message>
        <source>Its owner can carry it.</source>
        <translation>主人可以把它带在肩上。</translation>
    </message>
    <message>
        <source>Shoulder effects</source>
        <translation>肩乘效果</translation>
    </message>
    <message>
        <source>What its owner gets while carrying it.</source>
        <translation>主人把它带在肩上时获得的效果。</translation>
    </message>
    <message>
        <source>Cannot Dynamax</source>
        <translation>无法极巨化</translation>
    </message>
    <message>
        <source>Only battles read this.</source>
        <translation>仅在对战中读取。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Add label</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>Free tags that spawning and commands can ask for.</source>
        <translation>可供生成规则和命令查询的自定义标签。</translation>
    </message>
    <message>
        <source>Such as gen1 or legendary.</source>
        <translation>例如 gen1 或 legendary。</translation>
    </message>
    <message>
        <source>The translation keys of its description.</source>
        <translation>其介绍文本的本地化键名。</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>A key of the language file.</source>
        <translation>语言文件中的键。</translation>
    </message>
    <message>
        <source>Battle music</source>
        <translation>对战音乐</translation>
    </message>
    <message>
        <source>The sound event that plays against a wild one.</source>
        <translation>与野生个体对战时播放的声音事件。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>The light that it gives off where a dynamic-lights mod is installed.</source>
        <translation>安装了动态光源模组时它发出的光。</translation>
    </message>
    <message>
        <source>As bright as a block of this level.</source>
        <translation>亮度与此等级的方块相同。</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>Where it gives light.</source>
        <translation>它在哪里发光。</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>任何地方</translation>
    </message>
    <message>
        <source>How it moves and rests.</source>
        <translation>它如何移动和休息。</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>How it gets about.</source>
        <translation>它如何四处活动。</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Moving over land.</source>
        <translation>在陆地上移动。</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>会行走</translation>
    </message>
    <message>
        <source>Moves over land.</source>
        <translation>可在陆地上移动。</translation>
    </message>
    <message>
        <source>Avoids land</source>
        <translation>避开陆地</translation>
    </message>
    <message>
        <source>Wild ones head for water or lava, and do not stroll on land.</source>
        <translation>野生个体会前往水或熔岩，且不在陆地上漫步。</translation>
    </message>
    <message>
        <source>Walking speed</source>
        <translation>行走速度</translation>
    </message>
    <message>
        <source>Multiplies its base speed. A number or a Molang expression.</source>
        <translation>基础速度的倍率。数字或 Molang 表达式。</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>游泳</translation>
    </message>
    <message>
        <source>Moving through water and lava.</source>
        <translation>在水和熔岩中移动。</translation>
    </message>
    <message>
        <source>Swims in water</source>
        <translation>可在水中游泳</translation>
    </message>
    <message>
        <source>May find its way through water.</source>
        <translation>可在水中寻路。</translation>
    </message>
    <message>
        <source>Breathes in water</source>
        <translation>可在水中呼吸</translation>
    </message>
    <message>
        <source>Dives, and does not drown.</source>
        <translation>会潜水，且不会溺水。</translation>
    </message>
    <message>
        <source>Walks on water</source>
        <translation>可在水上行走</translation>
    </message>
    <message>
        <source>Stands on the surface while its eyes are above it.</source>
        <translation>眼睛高于液面时会站在液面上。</translation>
    </message>
    <message>
        <source>Wild ones try to get out of it.</source>
        <translation>野生个体会设法离开其中。</translation>
    </message>
    <message>
        <source>Swims in lava</source>
        <translation>可在熔岩中游泳</translation>
    </message>
    <message>
        <source>May find its way through lava. In 1.7 this is off unless set, and also protects it from fire.</source>
        <translation>可在熔岩中寻路。在 1.7 中，此项默认关闭，开启后还可免受火焰伤害。</translation>
    </message>
    <message>
        <source>Dives in lava</source>
        <translation>可潜入熔岩</translation>
    </message>
    <message>
        <source>Stays under instead of surfacing. It does not protect it.</source>
        <translation>留在液面之下而不浮起。此项不提供保护。</translation>
    </message>
    <message>
        <source>Walks on lava</source>
        <translation>可在熔岩上行走</translation>
    </message>
    <message>
        <source>Hurt by lava</source>
        <translation>受熔岩伤害</translation>
    </message>
    <message>
        <source>Off protects it from all fire, as Fire types always are.</source>
        <translation>关闭则免受一切火焰伤害，火属性宝可梦始终如此。</translation>
    </message>
    <message>
        <source>Used while its eyes are in water or lava. A number or a Molang expression.</source>
        <translation>眼睛位于水或熔岩中时使用。数字或 Molang 表达式。</translation>
    </message>
    <message>
        <source>Moving through the air.</source>
        <translation>在空中移动。</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>会飞行</translation>
    </message>
    <message>
        <source>On the species, though not on a form, this also spares it fall damage.</source>
        <translation>设置在物种上时还可免受摔落伤害，设置在形态上则不行。</translation>
    </message>
    <message>
        <source>Used while it flies or hovers. A number or a Molang expression.</source>
        <translation>飞行或悬停时使用。数字或 Molang 表达式。</translation>
    </message>
    <message>
        <source>Looks around</source>
        <translation>会环顾四周</translation>
    </message>
    <message>
        <source>May turn to look at things.</source>
        <translation>可以转头看东西。</translation>
    </message>
    <message>
        <source>Watches players</source>
        <translation>会注视玩家</translation>
    </message>
    <message>
        <source>Follows those nearby with its eyes.</source>
        <translation>目光会跟随附近的玩家。</translation>
    </message>
    <message>
        <source>Starts a stroll with odds of one in this many. Larger is lazier.</source>
        <translation>以此值分之一的概率开始漫步。值越大越懒。</translation>
    </message>
    <message>
        <source>Stroll speed</source>
        <translation>漫步速度</translation>
    </message>
    <message>
        <source>Multiplies its speed while it strolls.</source>
        <translation>漫步时的速度倍率。</translation>
    </message>
    <message>
        <source>It jumps at any rise above this.</source>
        <translation>遇到高于此值的台阶时会跳跃。</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>睡觉</translation>
    </message>
    <message>
        <source>When and where a wild one sleeps. Every filter must pass.</source>
        <translation>野生个体睡觉的时间和地点。必须满足所有过滤条件。</translation>
    </message>
    <message>
        <source>Sleeps</source>
        <translation>会睡觉</translation>
    </message>
    <message>
        <source>Wild ones fall asleep. The filters below need this.</source>
        <translation>野生个体会入睡。下方的过滤条件需要开启此项。</translation>
    </message>
    <message>
        <source>Names, ticks and ranges of ticks, with commas and no spaces: dusk,18000-20000.</source>
        <translation>名称、刻数或刻数范围，用逗号分隔且不加空格：dusk,18000-20000。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>The light at its place. Open sky on a clear night is 4.</source>
        <translation>它所在位置的亮度。晴朗夜晚的露天处为 4。</translation>
    </message>
    <message>
        <source>Sky light</source>
        <translation>天空光照</translation>
    </message>
    <message>
        <source>The sky&apos;s light alone.</source>
        <translation>仅计算来自天空的光照。</translation>
    </message>
    <message>
        <source>Under open sky</source>
        <translation>在露天处</translation>
    </message>
    <message>
        <source>Drowsiness</source>
        <translation>困意</translation>
    </message>
    <message>
        <source>The chance of falling asleep at each check, of which there are about ten a second.</source>
        <translation>每次检查时入睡的概率，每秒约检查十次。</translation>
    </message>
    <message>
        <source>Dozing off</source>
        <translation>犯困</translation>
    </message>
    <message>
        <source>The chance of growing drowsy in each second.</source>
        <translation>每秒开始犯困的概率。</translation>
    </message>
    <message>
        <source>Waking up</source>
        <translation>醒来</translation>
    </message>
    <message>
        <source>The chance of waking in each second.</source>
        <translation>每秒醒来的概率。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>睡眠深度</translation>
    </message>
    <message>
        <source>What wakes it. 1.7 reads this and does not use it.</source>
        <translation>什么会唤醒它。1.7 会读取此项，但不使用。</translation>
    </message>
    <message>
        <source>A player within 8 blocks who is not sneaking wakes it.</source>
        <translation>8 格内未潜行的玩家会唤醒它。</translation>
    </message>
    <message>
        <source>Comatose</source>
        <translation>绝对睡眠</translation>
    </message>
    <message>
        <source>Meant to sleep through anything, but the mod wakes it at once.</source>
        <translation>本意是任何动静都吵不醒，但模组会立即唤醒它。</translation>
    </message>
    <message>
        <source>Joins its owner in bed</source>
        <translation>上床陪主人睡觉</translation>
    </message>
    <message>
        <source>An owned one within 10 blocks does, whatever the filters say.</source>
        <translation>10 格内有主人的个体会这样做，不受过滤条件限制。</translation>
    </message>
    <message>
        <source>Any one will do. 1.6 tests the block that its feet are in, usually air; 1.7 the one below.</source>
        <translation>满足任一即可。1.6 检测它脚部所在的方块（通常是空气），1.7 检测其下方的方块。</translation>
    </message>
    <message>
        <source>An id, or a #tag.</source>
        <translation>一个 ID 或 #标签。</translation>
    </message>
    <message>
        <source>Add biome</source>
        <translation>添加生物群系</translation>
    </message>
    <message>
        <source>Any one will do.</source>
        <translation>满足任一即可。</translation>
    </message>
    <message>
        <source>Fluids</source>
        <translation>流体</translation>
    </message>
    <message>
        <source>Add fluid</source>
        <translation>添加流体</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>流体</translation>
    </message>
    <message>
        <source>Idling</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>What it does when it does nothing.</source>
        <translation>它无事可做时的行为。</translation>
    </message>
    <message>
        <source>Faces the spawn</source>
        <translation>面向出生点</translation>
    </message>
    <message>
        <source>Turns to the world&apos;s spawn point, like a compass.</source>
        <translation>像指南针一样转向世界出生点。</translation>
    </message>
    <message>
        <source>Outside battles.</source>
        <translation>对战之外的战斗行为。</translation>
    </message>
    <message>
        <source>Defends itself</source>
        <translation>自卫</translation>
    </message>
    <message>
        <source>Fights back.</source>
        <translation>会反击。</translation>
    </message>
    <message>
        <source>Defends its owner</source>
        <translation>保护主人</translation>
    </message>
    <message>
        <source>Attacks what hurts its owner.</source>
        <translation>攻击伤害其主人的对象。</translation>
    </message>
    <message>
        <source>Fights up close</source>
        <translation>近身战斗</translation>
    </message>
    <message>
        <source>Attacks by touch.</source>
        <translation>以接触方式攻击。</translation>
    </message>
    <message>
        <source>Flees</source>
        <translation>逃跑</translation>
    </message>
    <message>
        <source>Runs from danger. Versions after 1.7 do unless told otherwise.</source>
        <translation>躲避危险。1.7 之后的版本默认如此。</translation>
    </message>
    <message>
        <source>Herding</source>
        <translation>群居</translation>
    </message>
    <message>
        <source>Following a leader.</source>
        <translation>跟随领队。</translation>
    </message>
    <message>
        <source>0 for none.</source>
        <translation>0 表示无。</translation>
    </message>
    <message>
        <source>Follows at</source>
        <translation>跟随距离</translation>
    </message>
    <message>
        <source>Blocks from its leader, such as 4-8.</source>
        <translation>与领队相距的格数，例如 4-8。</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>领队</translation>
    </message>
    <message>
        <source>Add leader</source>
        <translation>添加领队</translation>
    </message>
    <message>
        <source>Whom it follows.</source>
        <translation>它会跟随谁。</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>领队</translation>
    </message>
    <message>
        <source>Pokémon</source>
        <translation>宝可梦</translation>
    </message>
    <message>
        <source>A description of it.</source>
        <translation>对它的描述。</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>It prefers the leader of the highest.</source>
        <translation>它会优先跟随层级最高的领队。</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>不限等级</translation>
    </message>
    <message>
        <source>Follows one of a lower level too.</source>
        <translation>也会跟随等级较低的个体。</translation>
    </message>
    <message>
        <source>For this leader only.</source>
        <translation>仅适用于此领队。</translation>
    </message>
    <message>
        <source>Other mobs</source>
        <translation>其他生物</translation>
    </message>
    <message>
        <source>Which mobs keep away from it.</source>
        <translation>哪些生物会远离它。</translation>
    </message>
    <message>
        <source>Scares creepers</source>
        <translation>吓跑苦力怕</translation>
    </message>
    <message>
        <source>Creepers keep away from it.</source>
        <translation>苦力怕会远离它。</translation>
    </message>
    <message>
        <source>Scares phantoms</source>
        <translation>吓跑幻翼</translation>
    </message>
    <message>
        <source>Phantoms keep away from it.</source>
        <translation>幻翼会远离它。</translation>
    </message>
    <message>
        <source>Scares skeletons</source>
        <translation>吓跑骷髅</translation>
    </message>
    <message>
        <source>Skeletons keep away from it.</source>
        <translation>骷髅会远离它。</translation>
    </message>
    <message>
        <source>Scares foxes</source>
        <translation>吓跑狐狸</translation>
    </message>
    <message>
        <source>Foxes keep away from it.</source>
        <translation>狐狸会远离它。</translation>
    </message>
    <message>
        <source>Which blocks do not hinder it.</source>
        <translation>哪些方块不会妨碍它。</translation>
    </message>
    <message>
        <source>Ignores berry bushes</source>
        <translation>无视甜浆果丛</translation>
    </message>
    <message>
        <source>They neither slow nor prick it.</source>
        <translation>不会被其减速或刺伤。</translation>
    </message>
    <message>
        <source>Ignores cobwebs</source>
        <translation>无视蜘蛛网</translation>
    </message>
    <message>
        <source>They do not slow it.</source>
        <translation>不会被其减速。</translation>
    </message>
    <message>
        <source>Stands on powder snow</source>
        <translation>可站在细雪上</translation>
    </message>
    <message>
        <source>It does not sink in.</source>
        <translation>不会陷进去。</translation>
    </message>
    <message>
        <source>Passes saccharine leaves</source>
        <translation>可穿过糖蜜树叶</translation>
    </message>
    <message>
        <source>It finds its way through them.</source>
        <translation>寻路时可从中穿过。</translation>
    </message>
    <message>
        <source>Immune to fire</source>
        <translation>免疫火焰</translation>
    </message>
    <message>
        <source>Takes no damage from fire or lava.</source>
        <translation>不受火焰和熔岩的伤害。</translation>
    </message>
    <message>
        <source>Immune to frost</source>
        <translation>免疫冰冻</translation>
    </message>
    <message>
        <source>Does not freeze.</source>
        <translation>不会被冻伤。</translation>
    </message>
    <message>
        <source>Moves silently</source>
        <translation>无声移动</translation>
    </message>
    <message>
        <source>Sculk does not hear it.</source>
        <translation>幽匿感测体探测不到它。</translation>
    </message>
    <message>
        <source>Rainbow characteristic</source>
        <translation>彩虹特质</translation>
    </message>
    <message>
        <source>A switch of the newest versions.</source>
        <translation>最新版本中的一个开关。</translation>
    </message>
    <message>
        <source>How it treats items, as JSON.</source>
        <translation>它如何对待物品，以 JSON 表示。</translation>
    </message>
    <message>
        <source>What lightning does to it, as JSON.</source>
        <translation>闪电对它的影响，以 JSON 表示。</translation>
    </message>
    <message>
        <source>Added AI</source>
        <translation>附加 AI</translation>
    </message>
    <message>
        <source>Further behaviour configurations, as JSON.</source>
        <translation>额外的行为配置，以 JSON 表示。</translation>
    </message>
    <message>
        <source>Base AI</source>
        <translation>基础 AI</translation>
    </message>
    <message>
        <source>The behaviour configurations that replace the usual ones, as JSON.</source>
        <translation>用于替换常规配置的行为配置，以 JSON 表示。</translation>
    </message>
    <message>
        <source>Signature moves</source>
        <translation>招牌招式</translation>
    </message>
    <message>
        <source>The moves that it is known for, as JSON.</source>
        <translation>它的代表性招式，以 JSON 表示。</translation>
    </message>
    <message>
        <source>Wild moveset</source>
        <translation>野生招式配置</translation>
    </message>
    <message>
        <source>How a wild one&apos;s moves are chosen, as JSON.</source>
        <translation>如何选择野生个体的招式，以 JSON 表示。</translation>
    </message>
    <message>
        <source>The species that this addition changes.</source>
        <translation>此增补所修改的物种。</translation>
    </message>
    <message>
        <source>Implemented</source>
        <translation>已实装</translation>
    </message>
    <message>
        <source>Only then does the mod offer it, in random spawns and the Pokédex.</source>
        <translation>开启后，模组才会将它加入随机生成和宝可梦图鉴。</translation>
    </message>
    <message>
        <source>Players see the language file&apos;s entry for this name. The id comes from the file&apos;s name.</source>
        <translation>玩家看到的是语言文件中此名称对应的条目。ID 取自文件名。</translation>
    </message>
    <message>
        <source>Pokédex number</source>
        <translation>图鉴编号</translation>
    </message>
    <message>
        <source>Its place in the national Pokédex.</source>
        <translation>它在全国图鉴中的编号。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Add feature</source>
        <translation>添加特征</translation>
    </message>
    <message>
        <source>The sources of its aspects, such as a regional form.</source>
        <translation>其外观特征的来源，例如地区形态。</translation>
    </message>
    <message>
        <source>The name of a species feature.</source>
        <translation>物种特征的名称。</translation>
    </message>
    <message>
        <source>Egg cycles</source>
        <translation>孵化周期</translation>
    </message>
    <message>
        <source>How long its egg takes to hatch.</source>
        <translation>它的蛋需要多久孵化。</translation>
    </message>
    <message>
        <source>How much it likes a new owner.</source>
        <translation>它对新主人的亲密程度。</translation>
    </message>
    <message>
        <source>Add form</source>
        <translation>添加形态</translation>
    </message>
    <message>
        <source>Variants that override some of the species.</source>
        <translation>覆盖物种部分设置的变体。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形态</translation>
    </message>
    <message>
        <source>Such as Alola.</source>
        <translation>例如 Alola。</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>外观特征</translation>
    </message>
    <message>
        <source>Add aspect</source>
        <translation>添加外观特征</translation>
    </message>
    <message>
        <source>A Pokémon takes the last form whose aspects it all has.</source>
        <translation>宝可梦会采用其具备全部外观特征的最后一个形态。</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>外观特征</translation>
    </message>
    <message>
        <source>Such as alolan.</source>
        <translation>例如 alolan。</translation>
    </message>
    <message>
        <source>Needs the move</source>
        <translation>所需招式</translation>
    </message>
    <message>
        <source>Battles give it this form only with this move.</source>
        <translation>对战中，只有学会此招式才会变为此形态。</translation>
    </message>
    <message>
        <source>Needs the item</source>
        <translation>所需道具</translation>
    </message>
    <message>
        <source>Battles give it this form only with this item.</source>
        <translation>对战中，只有携带此道具才会变为此形态。</translation>
    </message>
    <message>
        <source>Needs one of the items</source>
        <translation>所需道具之一</translation>
    </message>
    <message>
        <source>Battles give it this form only with one of these.</source>
        <translation>对战中，只有携带其中之一才会变为此形态。</translation>
    </message>
    <message>
        <source>By its name in battles.</source>
        <translation>使用它在对战中的名称。</translation>
    </message>
    <message>
        <source>Gigantamax move</source>
        <translation>超极巨招式</translation>
    </message>
    <message>
        <source>Its move when it has Gigantamaxed.</source>
        <translation>超极巨化后使用的招式。</translation>
    </message>
    <message>
        <source>Fill from folder</source>
        <translation>从文件夹填充</translation>
    </message>
    <message>
        <source>Gives each .blockyanim of a folder the state that it is named after. States that this file already has stay.</source>
        <translation>将文件夹中的每个 .blockyanim 分配给同名的状态。此文件中已有的状态保持不变。</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>Model and texture</source>
        <translation>模型和纹理</translation>
    </message>
    <message>
        <source>Hitbox and eye</source>
        <translation>碰撞箱和眼睛</translation>
    </message>
    <message>
        <source>Size range</source>
        <translation>大小范围</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>Random parts</source>
        <translation>随机部件</translation>
    </message>
    <message>
        <source>Head and camera</source>
        <translation>头部和镜头</translation>
    </message>
    <message>
        <source>Detail boxes</source>
        <translation>精细碰撞箱</translation>
    </message>
    <message>
        <source>Particles and trails</source>
        <translation>粒子和拖尾</translation>
    </message>
    <message>
        <source>Phobia stand-in</source>
        <translation>恐惧症替身</translation>
    </message>
    <message>
        <source>Tags and notes</source>
        <translation>标签和备注</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>As #rgb or #rrggbb.</source>
        <translation>写作 #rgb 或 #rrggbb。</translation>
    </message>
    <message>
        <source>For people. The game ignores it.</source>
        <translation>供人阅读。游戏会忽略它。</translation>
    </message>
    <message>
        <source>Its chance is its weight against the total of all the choices.</source>
        <translation>它的概率等于其权重占所有选项总权重的比例。</translation>
    </message>
    <message>
        <source>Gradient set</source>
        <translation>渐变集</translation>
    </message>
    <message>
        <source>A family of the base game&apos;s colour ramps, for a texture in greys.</source>
        <translation>游戏本体中的一组色带，用于灰度纹理。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>The ramp within the set, such as 01 or Black.</source>
        <translation>渐变集中的色带，例如 01 或 Black。</translation>
    </message>
    <message>
        <source>Attached to</source>
        <translation>附着于</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>此模型</translation>
    </message>
    <message>
        <source>The entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>The main-hand item</source>
        <translation>主手物品</translation>
    </message>
    <message>
        <source>The off-hand item</source>
        <translation>副手物品</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>The name of the node that it follows.</source>
        <translation>它所跟随节点的名称。</translation>
    </message>
    <message>
        <source>From the node, in blocks.</source>
        <translation>相对于节点，单位为格。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Yaw, pitch and roll, in degrees.</source>
        <translation>偏航、俯仰和翻滚，单位为度。</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>翻滚</translation>
    </message>
    <message>
        <source>What plays in this state.</source>
        <translation>此状态下播放的内容。</translation>
    </message>
    <message>
        <source>Add a variant</source>
        <translation>添加变种</translation>
    </message>
    <message>
        <source>Of several, one is drawn by weight each time.</source>
        <translation>有多个时，每次按权重抽取一个。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>A .blockyanim.</source>
        <translation>一个 .blockyanim 文件。</translation>
    </message>
    <message>
        <source>1 plays it as it was made.</source>
        <translation>1 表示按原速播放。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Whether it starts again at its end.</source>
        <translation>播放结束后是否重新开始。</translation>
    </message>
    <message>
        <source>Blend in</source>
        <translation>过渡时间</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>How long the change from the previous animation takes.</source>
        <translation>从上一个动画过渡过来需要多久。</translation>
    </message>
    <message>
        <source>Passive loops</source>
        <translation>被动循环次数</translation>
    </message>
    <message>
        <source>How often it repeats when it plays as a passive animation.</source>
        <translation>作为被动动画播放时的重复次数。</translation>
    </message>
    <message>
        <source>The id of a mono sound event, not a path.</source>
        <translation>单声道声音事件的 ID，而不是路径。</translation>
    </message>
    <message>
        <source>Footsteps</source>
        <translation>脚步声</translation>
    </message>
    <message>
        <source>Add a footstep</source>
        <translation>添加脚步声</translation>
    </message>
    <message>
        <source>The points of the animation at which a step sounds.</source>
        <translation>动画中发出脚步声的各个时间点。</translation>
    </message>
    <message>
        <source>Footstep</source>
        <translation>脚步声</translation>
    </message>
    <message>
        <source>% of the way</source>
        <translation>% 进度</translation>
    </message>
    <message>
        <source>A point of the animation at which a step sounds.</source>
        <translation>动画中发出脚步声的一个时间点。</translation>
    </message>
    <message>
        <source>The shortest and the longest wait before the next variant.</source>
        <translation>播放下一个变种前的最短和最长等待时间。</translation>
    </message>
    <message>
        <source>Model definition</source>
        <translation>模型定义</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>The definition whose values apply wherever this one has none. “super” is the one of the same id that this pack overrides.</source>
        <translation>此定义未设置的值都取自该定义。“super”表示被此包覆盖的同 ID 定义。</translation>
    </message>
    <message>
        <source>A .blockymodel, by its path from the Common folder.</source>
        <translation>一个 .blockymodel 文件，路径从 Common 文件夹算起。</translation>
    </message>
    <message>
        <source>A PNG, by its path from the Common folder.</source>
        <translation>一个 PNG 文件，路径从 Common 文件夹算起。</translation>
    </message>
    <message>
        <source>Above its feet. It looks and aims from here.</source>
        <translation>从脚底向上算起。它从此处观察和瞄准。</translation>
    </message>
    <message>
        <source>Added to the eye and to the top of the hitbox while it crouches. Usually negative.</source>
        <translation>蹲伏时加到眼睛高度和碰撞箱顶部的值。通常为负数。</translation>
    </message>
    <message>
        <source>Added to the eye and to the top of the hitbox while it sits.</source>
        <translation>坐下时加到眼睛高度和碰撞箱顶部的值。</translation>
    </message>
    <message>
        <source>Added to the eye and to the top of the hitbox while it sleeps.</source>
        <translation>睡觉时加到眼睛高度和碰撞箱顶部的值。</translation>
    </message>
    <message>
        <source>What collides with the world. It does not turn with the creature.</source>
        <translation>与世界发生碰撞的部分。它不会随生物转动。</translation>
    </message>
    <message>
        <source>Low corner</source>
        <translation>最小角点</translation>
    </message>
    <message>
        <source>X, Y and Z in blocks from its feet. Its front is at -Z.</source>
        <translation>相对于脚底的 X、Y 和 Z，单位为格。正面朝向 -Z。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>High corner</source>
        <translation>最大角点</translation>
    </message>
    <message>
        <source>X, Y and Z in blocks from its feet. Each must be above the low corner’s.</source>
        <translation>相对于脚底的 X、Y 和 Z，单位为格。每个值都必须大于最小角点的对应值。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后</translation>
    </message>
    <message>
        <source>Each spawn draws a scale from this range, for the model and its boxes alike.</source>
        <translation>每次生成时从此范围抽取一个缩放值，同时用于模型及其碰撞箱。</translation>
    </message>
    <message>
        <source>Add a zone</source>
        <translation>添加区域</translation>
    </message>
    <message>
        <source>Finer zones that projectiles hit in place of the hitbox.</source>
        <translation>代替碰撞箱承受弹射物命中的更精细区域。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Add a box</source>
        <translation>添加箱体</translation>
    </message>
    <message>
        <source>The boxes of one zone. Its name need not be a node’s.</source>
        <translation>一个区域内的箱体。区域名称不必与节点相同。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱体</translation>
    </message>
    <message>
        <source>From its feet, in blocks. This turns with the creature.</source>
        <translation>相对于脚底，单位为格。此项会随生物转动。</translation>
    </message>
    <message>
        <source>Around the offset. It does not turn.</source>
        <translation>围绕偏移位置。它不会转动。</translation>
    </message>
    <message>
        <source>X, Y and Z in blocks from the offset.</source>
        <translation>相对于偏移位置的 X、Y 和 Z，单位为格。</translation>
    </message>
    <message>
        <source>How its head follows its gaze.</source>
        <translation>头部如何跟随视线转动。</translation>
    </message>
    <message>
        <source>Camera offset</source>
        <translation>镜头偏移</translation>
    </message>
    <message>
        <source>Moves the view of a player who has this model, in blocks.</source>
        <translation>移动使用此模型的玩家的视角，单位为格。</translation>
    </message>
    <message>
        <source>Turning left and right</source>
        <translation>左右转头</translation>
    </message>
    <message>
        <source>Positive angles are to its left.</source>
        <translation>正角度朝向它的左侧。</translation>
    </message>
    <message>
        <source>How far the head turns each way, in degrees.</source>
        <translation>头部向各方向最多转动多少，单位为度。</translation>
    </message>
    <message>
        <source>Parts that turn</source>
        <translation>转动的部位</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>添加部位</translation>
    </message>
    <message>
        <source>The game knows only these five.</source>
        <translation>游戏只识别这五个。</translation>
    </message>
    <message>
        <source>Part that turns</source>
        <translation>转动的部位</translation>
    </message>
    <message>
        <source>Belly</source>
        <translation>腹部</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>左肩</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>右肩</translation>
    </message>
    <message>
        <source>Looking up and down</source>
        <translation>抬头和低头</translation>
    </message>
    <message>
        <source>Positive angles are up.</source>
        <translation>正角度朝上。</translation>
    </message>
    <message>
        <source>Add an attachment</source>
        <translation>添加附件</translation>
    </message>
    <message>
        <source>Further models that it always wears.</source>
        <translation>它始终穿戴的其他模型。</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>A .blockymodel whose pieces bind to the nodes of the same name.</source>
        <translation>一个 .blockymodel 文件，其各部件会绑定到同名节点。</translation>
    </message>
    <message>
        <source>The attachment is drawn only when it has both a model and a texture.</source>
        <translation>附件同时具备模型和纹理时才会绘制。</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>添加槽位</translation>
    </message>
    <message>
        <source>Each spawn draws one option from each slot.</source>
        <translation>每次生成时从每个槽位抽取一个选项。</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>Each spawn draws one of these options. An empty one shows nothing.</source>
        <translation>每次生成时从这些选项中抽取一个。空选项不显示任何内容。</translation>
    </message>
    <message>
        <source>Add a state</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>What plays in each state. Any name is allowed.</source>
        <translation>各状态下播放的内容。可以使用任何名称。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Movement: standing still.</source>
        <translation>移动：站立不动。</translation>
    </message>
    <message>
        <source>Movement: walking forward.</source>
        <translation>移动：向前行走。</translation>
    </message>
    <message>
        <source>Walk backward</source>
        <translation>后退行走</translation>
    </message>
    <message>
        <source>Movement: walking backward.</source>
        <translation>移动：向后行走。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>Movement: running forward.</source>
        <translation>移动：向前奔跑。</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>蹲伏</translation>
    </message>
    <message>
        <source>Movement: crouching in place.</source>
        <translation>移动：原地蹲伏。</translation>
    </message>
    <message>
        <source>Crouch walk</source>
        <translation>蹲伏行走</translation>
    </message>
    <message>
        <source>Movement: sneaking forward.</source>
        <translation>移动：向前潜行。</translation>
    </message>
    <message>
        <source>Crouch walk backward</source>
        <translation>蹲伏后退</translation>
    </message>
    <message>
        <source>Movement: sneaking backward.</source>
        <translation>移动：向后潜行。</translation>
    </message>
    <message>
        <source>Jumping and falling: from a standstill.</source>
        <translation>跳跃和下落：原地起跳。</translation>
    </message>
    <message>
        <source>Jump walk</source>
        <translation>行走跳跃</translation>
    </message>
    <message>
        <source>Jumping and falling: out of a walk.</source>
        <translation>跳跃和下落：行走中起跳。</translation>
    </message>
    <message>
        <source>Jump run</source>
        <translation>奔跑跳跃</translation>
    </message>
    <message>
        <source>Jumping and falling: out of a run.</source>
        <translation>跳跃和下落：奔跑中起跳。</translation>
    </message>
    <message>
        <source>Jumping and falling: in free fall.</source>
        <translation>跳跃和下落：自由下落。</translation>
    </message>
    <message>
        <source>Swim idle</source>
        <translation>游泳空闲</translation>
    </message>
    <message>
        <source>Swimming: treading water.</source>
        <translation>游泳：踩水。</translation>
    </message>
    <message>
        <source>Swimming: moving ahead.</source>
        <translation>游泳：前进。</translation>
    </message>
    <message>
        <source>Swim backward</source>
        <translation>游泳后退</translation>
    </message>
    <message>
        <source>Swimming: moving back.</source>
        <translation>游泳：后退。</translation>
    </message>
    <message>
        <source>Swim fast</source>
        <translation>快速游泳</translation>
    </message>
    <message>
        <source>Swimming: at full speed.</source>
        <translation>游泳：全速前进。</translation>
    </message>
    <message>
        <source>Swim jump</source>
        <translation>游泳跳跃</translation>
    </message>
    <message>
        <source>Swimming: leaping out.</source>
        <translation>游泳：跃出水面。</translation>
    </message>
    <message>
        <source>Swim float</source>
        <translation>游泳漂浮</translation>
    </message>
    <message>
        <source>Swimming: at the surface.</source>
        <translation>游泳：浮在水面。</translation>
    </message>
    <message>
        <source>Swim sink</source>
        <translation>游泳下沉</translation>
    </message>
    <message>
        <source>Swimming: going under.</source>
        <translation>游泳：沉入水下。</translation>
    </message>
    <message>
        <source>Swim dive</source>
        <translation>下潜</translation>
    </message>
    <message>
        <source>Swimming: heading down.</source>
        <translation>游泳：向下潜。</translation>
    </message>
    <message>
        <source>Swim dive backward</source>
        <translation>后退下潜</translation>
    </message>
    <message>
        <source>Swimming: heading down backward.</source>
        <translation>游泳：后退着向下潜。</translation>
    </message>
    <message>
        <source>Swim dive fast</source>
        <translation>快速下潜</translation>
    </message>
    <message>
        <source>Swimming: heading down at full speed.</source>
        <translation>游泳：全速向下潜。</translation>
    </message>
    <message>
        <source>Fly idle</source>
        <translation>飞行空闲</translation>
    </message>
    <message>
        <source>Flying: hovering in place.</source>
        <translation>飞行：原地悬停。</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Flying: moving ahead.</source>
        <translation>飞行：前进。</translation>
    </message>
    <message>
        <source>Fly backward</source>
        <translation>飞行后退</translation>
    </message>
    <message>
        <source>Flying: moving back.</source>
        <translation>飞行：后退。</translation>
    </message>
    <message>
        <source>Fly fast</source>
        <translation>快速飞行</translation>
    </message>
    <message>
        <source>Flying: at full speed.</source>
        <translation>飞行：全速前进。</translation>
    </message>
    <message>
        <source>Fluid idle</source>
        <translation>涉水空闲</translation>
    </message>
    <message>
        <source>Wading: standing in shallows.</source>
        <translation>涉水：站在浅水中。</translation>
    </message>
    <message>
        <source>Fluid walk</source>
        <translation>涉水行走</translation>
    </message>
    <message>
        <source>Wading: walking through shallows.</source>
        <translation>涉水：在浅水中行走。</translation>
    </message>
    <message>
        <source>Fluid walk backward</source>
        <translation>涉水后退</translation>
    </message>
    <message>
        <source>Wading: backing through shallows.</source>
        <translation>涉水：在浅水中后退。</translation>
    </message>
    <message>
        <source>Fluid run</source>
        <translation>涉水奔跑</translation>
    </message>
    <message>
        <source>Wading: running through shallows.</source>
        <translation>涉水：在浅水中奔跑。</translation>
    </message>
    <message>
        <source>Damage and death: hit on land.</source>
        <translation>受伤和死亡：在陆地上受击。</translation>
    </message>
    <message>
        <source>Damage and death: killed on land.</source>
        <translation>受伤和死亡：在陆地上被杀死。</translation>
    </message>
    <message>
        <source>Hurt fly</source>
        <translation>飞行受伤</translation>
    </message>
    <message>
        <source>Damage and death: hit in the air.</source>
        <translation>受伤和死亡：在空中受击。</translation>
    </message>
    <message>
        <source>Death fly</source>
        <translation>飞行死亡</translation>
    </message>
    <message>
        <source>Damage and death: killed in the air.</source>
        <translation>受伤和死亡：在空中被杀死。</translation>
    </message>
    <message>
        <source>Death fly impact</source>
        <translation>飞行死亡坠地</translation>
    </message>
    <message>
        <source>Damage and death: hitting the ground after that.</source>
        <translation>受伤和死亡：随后坠落到地面。</translation>
    </message>
    <message>
        <source>Hurt swim</source>
        <translation>游泳受伤</translation>
    </message>
    <message>
        <source>Damage and death: hit in water.</source>
        <translation>受伤和死亡：在水中受击。</translation>
    </message>
    <message>
        <source>Death swim</source>
        <translation>游泳死亡</translation>
    </message>
    <message>
        <source>Damage and death: killed in water.</source>
        <translation>受伤和死亡：在水中被杀死。</translation>
    </message>
    <message>
        <source>Hurt drown</source>
        <translation>溺水受伤</translation>
    </message>
    <message>
        <source>Damage and death: short of air.</source>
        <translation>受伤和死亡：缺氧。</translation>
    </message>
    <message>
        <source>Death drown</source>
        <translation>溺水死亡</translation>
    </message>
    <message>
        <source>Damage and death: drowned.</source>
        <translation>受伤和死亡：溺亡。</translation>
    </message>
    <message>
        <source>Alerted</source>
        <translation>警觉</translation>
    </message>
    <message>
        <source>Behaviour: it has noticed a threat.</source>
        <translation>行为：察觉到威胁。</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Behaviour: entering the world.</source>
        <translation>行为：进入世界。</translation>
    </message>
    <message>
        <source>Laydown</source>
        <translation>躺下</translation>
    </message>
    <message>
        <source>Behaviour: settling down to sleep.</source>
        <translation>行为：躺下准备睡觉。</translation>
    </message>
    <message>
        <source>Behaviour: asleep.</source>
        <translation>行为：睡着。</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>醒来</translation>
    </message>
    <message>
        <source>Behaviour: getting up.</source>
        <translation>行为：起身。</translation>
    </message>
    <message>
        <source>Flavour: a roar.</source>
        <translation>点缀动作：咆哮。</translation>
    </message>
    <message>
        <source>Threaten</source>
        <translation>威吓</translation>
    </message>
    <message>
        <source>Flavour: a warning display.</source>
        <translation>点缀动作：摆出警告姿态。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜寻</translation>
    </message>
    <message>
        <source>Flavour: looking about.</source>
        <translation>点缀动作：四处张望。</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>进食</translation>
    </message>
    <message>
        <source>Flavour: feeding.</source>
        <translation>点缀动作：进食。</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Flavour: scraping at the ground.</source>
        <translation>点缀动作：刨地。</translation>
    </message>
    <message>
        <source>Tilt head</source>
        <translation>歪头</translation>
    </message>
    <message>
        <source>Flavour: a curious look.</source>
        <translation>点缀动作：好奇地打量。</translation>
    </message>
    <message>
        <source>Howl</source>
        <translation>嚎叫</translation>
    </message>
    <message>
        <source>Flavour: a howl.</source>
        <translation>点缀动作：嚎叫。</translation>
    </message>
    <message>
        <source>Idle passive</source>
        <translation>被动空闲</translation>
    </message>
    <message>
        <source>Other: a fidget while standing.</source>
        <translation>其他：站立时的小动作。</translation>
    </message>
    <message>
        <source>Other: at full speed on land.</source>
        <translation>其他：在陆地上全速奔跑。</translation>
    </message>
    <message>
        <source>Run backward</source>
        <translation>后退奔跑</translation>
    </message>
    <message>
        <source>Other: running backward.</source>
        <translation>其他：向后奔跑。</translation>
    </message>
    <message>
        <source>Jump sprint</source>
        <translation>疾跑跳跃</translation>
    </message>
    <message>
        <source>Other: a jump out of a sprint.</source>
        <translation>其他：疾跑中起跳。</translation>
    </message>
    <message>
        <source>Jump crouch</source>
        <translation>蹲伏跳跃</translation>
    </message>
    <message>
        <source>Other: a jump out of a crouch.</source>
        <translation>其他：蹲伏时起跳。</translation>
    </message>
    <message>
        <source>Fall far</source>
        <translation>高处坠落</translation>
    </message>
    <message>
        <source>Other: a long fall.</source>
        <translation>其他：长距离下落。</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>坐下</translation>
    </message>
    <message>
        <source>Other: on a seat.</source>
        <translation>其他：坐在座位上。</translation>
    </message>
    <message>
        <source>Sit ground</source>
        <translation>席地而坐</translation>
    </message>
    <message>
        <source>Other: seated on the ground.</source>
        <translation>其他：坐在地上。</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑行</translation>
    </message>
    <message>
        <source>Other: sliding.</source>
        <translation>其他：滑行。</translation>
    </message>
    <message>
        <source>Hurt fall</source>
        <translation>摔落受伤</translation>
    </message>
    <message>
        <source>Other: a hard landing.</source>
        <translation>其他：重重落地。</translation>
    </message>
    <message>
        <source>Death fall</source>
        <translation>摔落死亡</translation>
    </message>
    <message>
        <source>Other: killed by a fall.</source>
        <translation>其他：摔死。</translation>
    </message>
    <message>
        <source>Hurt burn</source>
        <translation>燃烧受伤</translation>
    </message>
    <message>
        <source>Other: on fire.</source>
        <translation>其他：着火。</translation>
    </message>
    <message>
        <source>Other: leaving the world.</source>
        <translation>其他：离开世界。</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Add particles</source>
        <translation>添加粒子</translation>
    </message>
    <message>
        <source>Particle systems that follow it.</source>
        <translation>跟随它的粒子系统。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>The id of a particle system.</source>
        <translation>粒子系统的 ID。</translation>
    </message>
    <message>
        <source>1 is the system’s own size.</source>
        <translation>1 表示系统的原始大小。</translation>
    </message>
    <message>
        <source>Left behind</source>
        <translation>留在原处</translation>
    </message>
    <message>
        <source>The particles stay where they were emitted.</source>
        <translation>粒子停留在发射的位置。</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>Add a trail</source>
        <translation>添加拖尾</translation>
    </message>
    <message>
        <source>Ribbons that it draws as it moves.</source>
        <translation>它移动时拖出的条带。</translation>
    </message>
    <message>
        <source>The id of a trail, or one written out here.</source>
        <translation>拖尾的 ID，或直接在此写出的拖尾。</translation>
    </message>
    <message>
        <source>By id</source>
        <translation>按 ID</translation>
    </message>
    <message>
        <source>The id of a trail.</source>
        <translation>拖尾的 ID。</translation>
    </message>
    <message>
        <source>Written out</source>
        <translation>直接写出</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>添加键</translation>
    </message>
    <message>
        <source>The keys of a trail asset.</source>
        <translation>拖尾资源的各个键。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>As JSON.</source>
        <translation>以 JSON 表示。</translation>
    </message>
    <message>
        <source>Fixed rotation</source>
        <translation>固定旋转</translation>
    </message>
    <message>
        <source>The trail does not turn with what it follows.</source>
        <translation>拖尾不随所跟随的对象转动。</translation>
    </message>
    <message>
        <source>The light that it gives off.</source>
        <translation>它发出的光。</translation>
    </message>
    <message>
        <source>As #rgb or #rrggbb. The game keeps 16 levels of each channel.</source>
        <translation>写作 #rgb 或 #rrggbb。游戏对每个通道只保留 16 级。</translation>
    </message>
    <message>
        <source>How far the light reaches.</source>
        <translation>光能照多远。</translation>
    </message>
    <message>
        <source>How forces move it.</source>
        <translation>它如何受力运动。</translation>
    </message>
    <message>
        <source>68 without a physics block, but 1 in a block that leaves it out.</source>
        <translation>没有物理块时为 68；有物理块但省略此项时为 1。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>How much the air slows it.</source>
        <translation>空气使它减速的程度。</translation>
    </message>
    <message>
        <source>Falls upward</source>
        <translation>向上坠落</translation>
    </message>
    <message>
        <source>Gravity pulls it up.</source>
        <translation>重力会将它向上拉。</translation>
    </message>
    <message>
        <source>A PNG under Icons/ModelsGenerated or Icons/Models. The game’s editor makes them 128 × 128.</source>
        <translation>Icons/ModelsGenerated 或 Icons/Models 下的 PNG。游戏的编辑器生成的尺寸为 128 × 128。</translation>
    </message>
    <message>
        <source>Icon pose</source>
        <translation>图标姿势</translation>
    </message>
    <message>
        <source>How the game’s editor poses the model when it makes the icon.</source>
        <translation>游戏的编辑器生成图标时如何摆放模型。</translation>
    </message>
    <message>
        <source>Icon scale</source>
        <translation>图标缩放</translation>
    </message>
    <message>
        <source>Icon rotation</source>
        <translation>图标旋转</translation>
    </message>
    <message>
        <source>About X, Y and Z, in degrees.</source>
        <translation>绕 X、Y 和 Z 轴旋转，单位为度。</translation>
    </message>
    <message>
        <source>Icon position</source>
        <translation>图标位置</translation>
    </message>
    <message>
        <source>Phobia</source>
        <translation>恐惧症</translation>
    </message>
    <message>
        <source>Players who have turned this setting on see the stand-in.</source>
        <translation>开启了此设置的玩家会看到替身。</translation>
    </message>
    <message>
        <source>Spiders</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>替身</translation>
    </message>
    <message>
        <source>The definition that those players see instead.</source>
        <translation>这些玩家会改为看到的定义。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>Labels by which other assets find this one.</source>
        <translation>供其他资源查找此资源的标签。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>添加值</translation>
    </message>
    <message>
        <source>The values of this tag.</source>
        <translation>此标签的值。</translation>
    </message>
    <message>
        <source>A value of the tag.</source>
        <translation>标签的一个值。</translation>
    </message>
    <message>
        <source>Parent</source>
        <comment>animal</comment>
        <translation>亲本</translation>
    </message>
    <message>
        <source>Hit delay share</source>
        <translation>命中延迟比例</translation>
    </message>
    <message>
        <source>Upward speed</source>
        <translation>向上速度</translation>
    </message>
    <message>
        <source>Combine parent colours</source>
        <translation>混合亲本颜色</translation>
    </message>
    <message>
        <source>Slot: Armour: Body</source>
        <translation>槽位：盔甲：身体</translation>
    </message>
    <message>
        <source>Slot: Armour: Chest</source>
        <translation>槽位：盔甲：胸部</translation>
    </message>
    <message>
        <source>Slot: Armour: Feet</source>
        <translation>槽位：盔甲：脚部</translation>
    </message>
    <message>
        <source>Slot: Armour: Head</source>
        <translation>槽位：盔甲：头部</translation>
    </message>
    <message>
        <source>Slot: Armour: Legs</source>
        <translation>槽位：盔甲：腿部</translation>
    </message>
    <message>
        <source>Slot: Weapon: Main hand</source>
        <translation>槽位：武器：主手</translation>
    </message>
    <message>
        <source>Armour slot</source>
        <translation>盔甲槽位</translation>
    </message>
    <message>
        <source>Entity armour equipment slot mapping</source>
        <translation>实体盔甲槽位映射</translation>
    </message>
    <message>
        <source>Can wear armour</source>
        <translation>可穿戴盔甲</translation>
    </message>
    <message>
        <source>Inner cohesion threshold</source>
        <translation>内部凝聚阈值</translation>
    </message>
    <message>
        <source>Use centre of mass</source>
        <translation>使用质心</translation>
    </message>
    <message>
        <source>Job site</source>
        <translation>工作站点</translation>
    </message>
    <message>
        <source>Spawn area effect cloud</source>
        <translation>生成区域效果云</translation>
    </message>
    <message>
        <source>On top centre</source>
        <translation>顶部中心</translation>
    </message>
    <message>
        <source>Instant build</source>
        <translation>瞬间建造</translation>
    </message>
    <message>
        <source>May fly</source>
        <translation>允许飞行</translation>
    </message>
    <message>
        <source>No clipping</source>
        <translation>穿墙</translation>
    </message>
    <message>
        <source>World builder</source>
        <translation>世界建造者</translation>
    </message>
    <message>
        <source>Vertical throw multiplier</source>
        <translation>垂直投掷倍率</translation>
    </message>
    <message>
        <source>Set armour trim</source>
        <translation>设置盔甲纹饰</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>Pokémon type</comment>
        <translation>一般</translation>
    </message>
    <message>
        <source>Flying</source>
        <comment>Pokémon type</comment>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>Pokémon stat</comment>
        <translation>速度</translation>
    </message>
    <message>
        <source>Monster</source>
        <comment>egg group</comment>
        <translation>怪兽</translation>
    </message>
    <message>
        <source>Flying</source>
        <comment>egg group</comment>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Grass</source>
        <comment>egg group</comment>
        <translation>植物</translation>
    </message>
    <message>
        <source>Ability</source>
        <comment>of a Pokémon</comment>
        <translation>特性</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>Pokémon attack</comment>
        <translation>招式</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>Pokémon type</comment>
        <translation>属性</translation>
    </message>
    <message>
        <source>Distance in blocks</source>
        <translation>距离（格）</translation>
    </message>
    <message>
        <source>Species to change</source>
        <translation>要修改的物种</translation>
    </message>
    <message>
        <source>Fall</source>
        <comment>animation</comment>
        <translation>下落</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Importing a picture copies it into the pack and makes it the texture.</source>
        <translation>导入图片会将其复制到包中并设为纹理。</translation>
    </message>
    <message>
        <source>Social life</source>
        <translation>社交习性</translation>
    </message>
    <message>
        <source>Crouch offset</source>
        <translation>蹲伏偏移</translation>
    </message>
    <message>
        <source>Sitting offset</source>
        <translation>坐下偏移</translation>
    </message>
    <message>
        <source>Sleeping offset</source>
        <translation>睡眠偏移</translation>
    </message>
    <message>
        <source>Smallest scale</source>
        <translation>最小缩放</translation>
    </message>
    <message>
        <source>Largest scale</source>
        <translation>最大缩放</translation>
    </message>
    <message>
        <source>Size and menus</source>
        <translation>大小与菜单</translation>
    </message>
    <message>
        <source>Format 1</source>
        <translation>格式 1</translation>
    </message>
    <message>
        <source>Journal picture</source>
        <translation>日志图像</translation>
    </message>
    <message>
        <source>How the Species Journal frames it.</source>
        <translation>它在物种日志中的取景方式。</translation>
    </message>
    <message>
        <source>Journal zoom</source>
        <translation>日志缩放</translation>
    </message>
    <message>
        <source>Its size in the Species Journal.</source>
        <translation>它在物种日志中的大小。</translation>
    </message>
    <message>
        <source>Journal offset</source>
        <translation>日志偏移</translation>
    </message>
    <message>
        <source>Moves its feet from the centre of the box, in blocks: right, down and away.</source>
        <translation>将它的脚从框中心向右、向下、向远处移动，单位为格。</translation>
    </message>
    <message>
        <source>Journal angle</source>
        <translation>日志角度</translation>
    </message>
    <message>
        <source>Tilts, turns and rolls it, in degrees. At a turn of 180 it faces the reader.</source>
        <translation>使它俯仰、转向和翻滚，单位为度。转向 180 时面向读者。</translation>
    </message>
    <message>
        <source>Add skin</source>
        <translation>添加皮肤</translation>
    </message>
    <message>
        <source>Saddle and armour</source>
        <translation>鞍与盔甲</translation>
    </message>
    <message>
        <source>Multiplies its speed attribute while it does this. On land, twice the number is up to four times as fast.</source>
        <translation>执行此行为时速度属性的倍率。在陆地上，数值翻倍，速度最多变为四倍。</translation>
    </message>
    <message>
        <source>Multiplies its speed attribute while it charges, and sprinting adds to that. On land, twice the number is up to four times as fast.</source>
        <translation>冲撞时速度属性的倍率，疾跑还会再加速。在陆地上，数值翻倍，速度最多变为四倍。</translation>
    </message>
    <message>
        <source>Keeps after a target that it can no longer see, until it forgets it: after 3 s, or 15 s if that hurt it.</source>
        <translation>继续追赶已看不见的目标，直到遗忘：3 秒后，若被其伤害过则为 15 秒后。</translation>
    </message>
    <message>
        <source>Smashes breakable blocks in its way while it charges. An adult at least 1.2 blocks wide also breaks weak fences.</source>
        <translation>冲撞时撞碎挡路的可破坏方块。宽度至少 1.2 格的成体还会撞坏不坚固的栅栏。</translation>
    </message>
    <message>
        <source>The hitbox always starts at the feet. A rider sits on its top.</source>
        <translation>碰撞箱总是从脚部开始。骑乘者坐在其顶部。</translation>
    </message>
    <message>
        <source>The mod&apos;s walkers have 0.13 to 0.36, and its swimmers about 1.1. On land, twice the number is four times as fast. In water, more than 1 adds nothing.</source>
        <translation>模组中的陆行生物为 0.13 至 0.36，水生生物约为 1.1。在陆地上，数值翻倍，速度变为四倍。在水中，超过 1 不再加速。</translation>
    </message>
    <message>
        <source>Its base speed in the air. Without a rider, more than 0.7 adds nothing.</source>
        <translation>它在空中的基础速度。无人骑乘时，超过 0.7 不再加速。</translation>
    </message>
    <message>
        <source>The harm done by one hit, which comes once a second. Charging adds nothing. Two points make a heart.</source>
        <translation>单次攻击的伤害，每秒攻击一次。冲撞不增加伤害。两点为一颗心。</translation>
    </message>
    <message>
        <source>How much further than usual a hit throws the victim.</source>
        <translation>攻击将目标击退得比平常远多少。</translation>
    </message>
    <message>
        <source>The mod does not use this. Every creature strikes once a second.</source>
        <translation>模组不使用此项。所有生物都是每秒攻击一次。</translation>
    </message>
    <message>
        <source>How far away it notices and pursues a target. It also limits its territory.</source>
        <translation>它能发现并追赶多远的目标。这也会限制它的领地。</translation>
    </message>
    <message>
        <source>The tallest ledge that it walks up without jumping. With a rider, it is at least 1.</source>
        <translation>不用跳跃就能走上的最大高度。有人骑乘时至少为 1。</translation>
    </message>
    <message>
        <source>How far back a rider&apos;s third-person camera sits. The Scale attribute multiplies it, and it is never under 4.</source>
        <translation>骑乘者的第三人称镜头距离。会乘以“缩放”属性，且不小于 4。</translation>
    </message>
    <message>
        <source>Listed growing time</source>
        <translation>标示的成长时间</translation>
    </message>
    <message>
        <source>Only shown, in the journal and by commands. Every baby grows up in 20 minutes, or sooner if it is fed.</source>
        <translation>仅在日志和命令中显示。所有幼体都在 20 分钟内长大，喂食可加快。</translation>
    </message>
    <message>
        <source>A farm animal: it wanders, breeds, and runs when hurt. It cannot feed itself.</source>
        <translation>农场动物：会游荡、繁殖，受伤时逃跑。不会自己觅食。</translation>
    </message>
    <message>
        <source>Keeps to its group, and hunts animals and players once hungry.</source>
        <translation>随群行动，饥饿时捕猎动物和玩家。</translation>
    </message>
    <message>
        <source>Roars, and once hungry hunts animals and players as far as its follow range.</source>
        <translation>会咆哮，饥饿时捕猎跟随距离内的动物和玩家。</translation>
    </message>
    <message>
        <source>Once hungry, hunts players, fish, squid, dolphins and guardians, but no other species.</source>
        <translation>饥饿时捕猎玩家、鱼、鱿鱼、海豚和守卫者，但不捕猎其他物种。</translation>
    </message>
    <message>
        <source>Multiplies its speed attribute while the threat is 7 blocks away or more.</source>
        <translation>威胁在 7 格或更远时速度属性的倍率。</translation>
    </message>
    <message>
        <source>Multiplies its speed attribute while the threat is within 7 blocks, and sprinting adds to that.</source>
        <translation>威胁在 7 格以内时速度属性的倍率，疾跑还会再加速。</translation>
    </message>
    <message>
        <source>Flees from players other than its owner, unless they sneak.</source>
        <translation>躲避主人以外的玩家，除非他们在潜行。</translation>
    </message>
    <message>
        <source>Flees from adults of species that hunt animals or swimmers, however small or well fed.</source>
        <translation>躲避会捕猎动物或水生生物的物种的成体，无论对方多小、多饱。</translation>
    </message>
    <message>
        <source>Roams through the air, and never chooses to land. Only for flying creatures.</source>
        <translation>在空中漫游，从不主动降落。仅适用于飞行生物。</translation>
    </message>
    <message>
        <source>A baby follows the nearest adult of any species.</source>
        <translation>幼体会跟随最近的成体，不论物种。</translation>
    </message>
    <message>
        <source>Goes to kin that are far off, even with others beside it.</source>
        <translation>即使身边有同类，也会前往远处的同类那里。</translation>
    </message>
    <message>
        <source>An adult feeds itself on any solid block, hungry or not.</source>
        <translation>成体无论是否饥饿，都会在任意固体方块上进食。</translation>
    </message>
    <message>
        <source>How long it stands and roars before the charge.</source>
        <translation>冲撞前站立咆哮的时长。</translation>
    </message>
    <message>
        <source>The least time from one roar to the next. Only time spent attacking counts.</source>
        <translation>两次咆哮的最短间隔。只计算攻击中的时间。</translation>
    </message>
    <message>
        <source>Meant to make its kin join in, but has no effect in the mod.</source>
        <translation>本应让同类加入战斗，但在模组中无效。</translation>
    </message>
    <message>
        <source>How near a player may come. Its follow range is the limit.</source>
        <translation>玩家可以靠多近。以跟随距离为上限。</translation>
    </message>
    <message>
        <source>Ignores players who hold no melee weapon, bow, crossbow or trident.</source>
        <translation>忽略未手持近战武器、弓、弩或三叉戟的玩家。</translation>
    </message>
    <message>
        <source>Targets players and water life, but never another species.</source>
        <translation>以玩家和水生动物为目标，但从不针对其他物种。</translation>
    </message>
    <message>
        <source>Fish, squid, dolphins and guardians count as prey.</source>
        <translation>鱼、鱿鱼、海豚和守卫者算作猎物。</translation>
    </message>
    <message>
        <source>Targets the game&apos;s animals except fish, and other species with no more health than its own, unless they are in flight.</source>
        <translation>以游戏中除鱼以外的动物，以及生命值不高于自己的其他物种为目标，飞行中的除外。</translation>
    </message>
    <message>
        <source>From here up, components that wait for hunger pick no new prey.</source>
        <translation>达到此值后，需要饥饿才生效的组件不再选择新猎物。</translation>
    </message>
    <message>
        <source>Gained for each item that a player feeds it. Food does not heal.</source>
        <translation>玩家每喂一个物品所恢复的量。食物不会治疗。</translation>
    </message>
    <message>
        <source>Gained for anything that it kills, monsters and players too.</source>
        <translation>每次击杀所恢复的量，怪物和玩家也算。</translation>
    </message>
    <message>
        <source>Sound events of the game or of a mod. Those that only a pack defines are silent here.</source>
        <translation>游戏或模组的声音事件。仅由包定义的事件在此不会发声。</translation>
    </message>
    <message>
        <source>Played when it lands a hit, and for a rider&apos;s charge, bite or pounce.</source>
        <translation>攻击命中时，以及骑乘者发动冲撞、撕咬或猛扑时播放。</translation>
    </message>
    <message>
        <source>Played as a charge or a roar begins, and for a rider&apos;s roar or dive.</source>
        <translation>冲撞或咆哮开始时，以及骑乘者发动咆哮或俯冲时播放。</translation>
    </message>
    <message>
        <source>The least time between idle sounds. The game adds about 2 s.</source>
        <translation>空闲音效的最短间隔。游戏会再加约 2 秒。</translation>
    </message>
    <message>
        <source>Its skins. One bred baby in ten draws one by weight. Summoned and capsule creatures are “default”.</source>
        <translation>它的皮肤。繁殖出的幼体有十分之一按权重抽取。召唤的和来自胶囊的生物为“default”。</translation>
    </message>
    <message>
        <source>Its share of all the weights is its chance, for the one bred baby in ten that draws a variant afresh.</source>
        <translation>繁殖出的幼体有十分之一会重新抽取变种，此时的概率即它在总权重中的占比。</translation>
    </message>
    <message>
        <source>The floor, or for swimmers the water, that it wants to reach. A herd needs no more than one does. 0 works it out from its width.</source>
        <translation>它希望能到达的地面面积，水生生物则为水域。一群所需不比一只多。0 表示按宽度计算。</translation>
    </message>
    <message>
        <source>Lets its owner saddle and ride an adult. A summoned creature has no owner. Older builds of the mod ignore this.</source>
        <translation>允许主人给成体装鞍并骑乘。召唤的生物没有主人。旧版模组会忽略此项。</translation>
    </message>
    <message>
        <source>A picture that is drawn over the skin while this is worn.</source>
        <translation>穿戴时绘制在皮肤之上的图片。</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Clip for each state</source>
        <translation>各状态的片段</translation>
    </message>
    <message>
        <source>Choosing a clip writes the animation controller.</source>
        <translation>选择片段会写入动画控制器。</translation>
    </message>
    <message>
        <source>Idle</source>
        <comment>animation state</comment>
        <translation>空闲</translation>
    </message>
    <message>
        <source>When it does nothing else. The clip loops.</source>
        <translation>没有其他动作时。片段循环播放。</translation>
    </message>
    <message>
        <source>Walk</source>
        <comment>animation state</comment>
        <translation>行走</translation>
    </message>
    <message>
        <source>While it moves. The clip loops.</source>
        <translation>移动时。片段循环播放。</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>animation state</comment>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>While it sprints, as in a charge. Without a clip, it walks.</source>
        <translation>疾跑时，例如冲撞。没有片段则播放行走。</translation>
    </message>
    <message>
        <source>Swim</source>
        <comment>animation state</comment>
        <translation>游泳</translation>
    </message>
    <message>
        <source>In water and off the bottom, moving or not.</source>
        <translation>在水中且未触底时，无论是否移动。</translation>
    </message>
    <message>
        <source>Hover</source>
        <comment>animation state</comment>
        <translation>悬停</translation>
    </message>
    <message>
        <source>In the air, and not moving forward.</source>
        <translation>在空中且未向前移动时。</translation>
    </message>
    <message>
        <source>Fly</source>
        <comment>animation state</comment>
        <translation>飞行</translation>
    </message>
    <message>
        <source>In the air, and moving forward.</source>
        <translation>在空中且向前移动时。</translation>
    </message>
    <message>
        <source>Sit</source>
        <comment>animation state</comment>
        <translation>坐下</translation>
    </message>
    <message>
        <source>While it sits and keeps still.</source>
        <translation>坐着不动时。</translation>
    </message>
    <message>
        <source>Graze</source>
        <comment>animation state</comment>
        <translation>吃草</translation>
    </message>
    <message>
        <source>While it grazes or browses. The clip loops.</source>
        <translation>吃草或吃树叶时。片段循环播放。</translation>
    </message>
    <message>
        <source>Eat</source>
        <comment>animation state</comment>
        <translation>进食</translation>
    </message>
    <message>
        <source>For 1 s after a meal.</source>
        <translation>进食后的 1 秒内。</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>animation state</comment>
        <translation>攻击</translation>
    </message>
    <message>
        <source>For 0.4 s after its blow lands. A longer clip is cut short.</source>
        <translation>攻击命中后的 0.4 秒内。更长的片段会被截断。</translation>
    </message>
    <message>
        <source>Roar</source>
        <comment>animation state</comment>
        <translation>咆哮</translation>
    </message>
    <message>
        <source>While it roars.</source>
        <translation>咆哮时。</translation>
    </message>
    <message>
        <source>Hurt</source>
        <comment>animation state</comment>
        <translation>受伤</translation>
    </message>
    <message>
        <source>For 0.5 s after it is hit.</source>
        <translation>被击中后的 0.5 秒内。</translation>
    </message>
    <message>
        <source>Death</source>
        <comment>animation state</comment>
        <translation>死亡</translation>
    </message>
    <message>
        <source>For the 1 s before its body goes. The clip holds its last frame. Without one, it tips over.</source>
        <translation>尸体消失前的 1 秒内。片段停在最后一帧。没有片段则侧身倒下。</translation>
    </message>
    <message>
        <source>The pictures that show what it wears.</source>
        <translation>显示其穿戴装备的图片。</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>鞍</translation>
    </message>
    <message>
        <source>Iron armour</source>
        <translation>铁盔甲</translation>
    </message>
    <message>
        <source>Golden armour</source>
        <translation>金盔甲</translation>
    </message>
    <message>
        <source>Diamond armour</source>
        <translation>钻石盔甲</translation>
    </message>
    <message>
        <source>Netherite armour</source>
        <translation>下界合金盔甲</translation>
    </message>
    <message>
        <source>Its own sounds</source>
        <translation>自有音效</translation>
    </message>
    <message>
        <source>A sound file becomes mono Ogg Vorbis in the pack, and plays through the creature&apos;s animations.</source>
        <translation>声音文件会转为单声道 Ogg Vorbis 存入包中，并通过生物的动画播放。</translation>
    </message>
    <message>
        <source>Importing a sound copies it into the pack.</source>
        <translation>导入音效会将其复制到包中。</translation>
    </message>
    <message>
        <source>Borrow a voice</source>
        <translation>借用叫声</translation>
    </message>
    <message>
        <source>Fills the fields below with the sounds of one mob.</source>
        <translation>用某个生物的音效填写下方字段。</translation>
    </message>
    <message>
        <source>Cooked when on fire</source>
        <translation>着火时烤熟</translation>
    </message>
    <message>
        <source>Drops what a furnace makes of the item if the creature dies burning.</source>
        <translation>若生物在燃烧时死亡，则掉落该物品经熔炉烧炼的产物。</translation>
    </message>
    <message>
        <source>Only if a player kills it</source>
        <translation>仅限玩家击杀</translation>
    </message>
    <message>
        <source>A tamed wolf&apos;s kill counts as its owner&apos;s.</source>
        <translation>驯服的狼的击杀算作其主人的。</translation>
    </message>
    <message>
        <source>Such as demo:textures/pokemon/newt.png.</source>
        <translation>例如 demo:textures/pokemon/newt.png。</translation>
    </message>
    <message>
        <source>One picture, or several that play in turn.</source>
        <translation>一张图片，或依次播放的多张图片。</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Add a frame</source>
        <translation>添加帧</translation>
    </message>
    <message>
        <source>The pictures, in order.</source>
        <translation>按顺序排列的图片。</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>How fast they play.</source>
        <translation>播放的快慢。</translation>
    </message>
    <message>
        <source>Whether they start again after the last.</source>
        <translation>播完最后一帧后是否重新开始。</translation>
    </message>
    <message>
        <source>Resolver</source>
        <translation>解析器</translation>
    </message>
    <message>
        <source>The id of the species, with its namespace.</source>
        <translation>物种的 ID，含命名空间。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Of two resolvers of one species, the higher wins.</source>
        <translation>同一物种有两个解析器时，数值高的优先。</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Add a variation</source>
        <translation>添加变体</translation>
    </message>
    <message>
        <source>Of those that match, the last gives the model, the poser or the texture.</source>
        <translation>在匹配的变体中，由最后一个提供模型、姿势器或纹理。</translation>
    </message>
    <message>
        <source>A variation</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>It matches a Pokémon that has all of these.</source>
        <translation>匹配具备所有这些外观特征的宝可梦。</translation>
    </message>
    <message>
        <source>Such as shiny or female.</source>
        <translation>例如 shiny 或 female。</translation>
    </message>
    <message>
        <source>Poser</source>
        <translation>姿势器</translation>
    </message>
    <message>
        <source>What chooses its animations, such as demo:newt.</source>
        <translation>负责选择它的动画，例如 demo:newt。</translation>
    </message>
    <message>
        <source>Such as demo:newt.geo.</source>
        <translation>例如 demo:newt.geo。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Each draws the model again, with another texture.</source>
        <translation>每层都用另一张纹理再绘制一次模型。</translation>
    </message>
    <message>
        <source>A layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>A later layer replaces an earlier one of the same name.</source>
        <translation>靠后的图层会替换靠前的同名图层。</translation>
    </message>
    <message>
        <source>Flat pictures</source>
        <translation>平面图片</translation>
    </message>
    <message>
        <source>Menus show these in place of the model.</source>
        <translation>菜单会显示这些图片来代替模型。</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>Animation controllers</source>
        <translation>动画控制器</translation>
    </message>
    <message>
        <source>Format 1 controller</source>
        <translation>格式 1 控制器</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>短名称</translation>
    </message>
    <message>
        <source>One that the client entity lists.</source>
        <translation>客户端实体所列出的名称之一。</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>The state that it is in when the creature is first drawn.</source>
        <translation>生物首次绘制时所处的状态。</translation>
    </message>
    <message>
        <source>It is in one of these at a time. Capitals matter in their names.</source>
        <translation>同一时间只处于其中一个状态。名称区分大小写。</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>The short names of the animations that play in this state, each with an optional weight.</source>
        <translation>在此状态下播放的动画的短名称，每个可带权重。</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Add transition</source>
        <translation>添加转换</translation>
    </message>
    <message>
        <source>Each is a state to go to, and the Molang condition for it. The first that is true wins.</source>
        <translation>每项是一个目标状态及其 Molang 条件。采用第一个成立的。</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>How long this state&apos;s animations take to fade when it is left.</source>
        <translation>离开此状态时，其动画淡出所需的时间。</translation>
    </message>
    <message>
        <source>Fade the short way round</source>
        <translation>按最短路径淡出</translation>
    </message>
    <message>
        <source>Bones turn through the smaller angle during the fade, in games that support it.</source>
        <translation>在支持的游戏中，淡出时骨骼沿较小的角度旋转。</translation>
    </message>
    <message>
        <source>On entering</source>
        <translation>进入时</translation>
    </message>
    <message>
        <source>Molang that runs when this state begins.</source>
        <translation>此状态开始时运行的 Molang。</translation>
    </message>
    <message>
        <source>On leaving</source>
        <translation>离开时</translation>
    </message>
    <message>
        <source>Molang that runs when this state ends.</source>
        <translation>此状态结束时运行的 Molang。</translation>
    </message>
    <message>
        <source>What is heard when this state begins.</source>
        <translation>此状态开始时播放的声音。</translation>
    </message>
    <message>
        <source>Add particle</source>
        <translation>添加粒子</translation>
    </message>
    <message>
        <source>What shows when this state begins.</source>
        <translation>此状态开始时显示的效果。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Values that this state works out, in games that support them.</source>
        <translation>在支持的游戏中，此状态所计算的值。</translation>
    </message>
    <message>
        <source>The version of the format that the file is written in.</source>
        <translation>文件所用格式的版本。</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>Add controller</source>
        <translation>添加控制器</translation>
    </message>
    <message>
        <source>Each chooses animations by what the creature is doing. Its name starts with controller.animation.</source>
        <translation>每个控制器根据生物的行为选择动画。名称以 controller.animation 开头。</translation>
    </message>
    <message>
        <source>What the creature is drawn and animated with.</source>
        <translation>绘制生物和播放其动画所用的内容。</translation>
    </message>
    <message>
        <source>The id of the creature that it draws.</source>
        <translation>它所绘制的生物的 ID。</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Add material</source>
        <translation>添加材质</translation>
    </message>
    <message>
        <source>How its textures are blended, by short name.</source>
        <translation>纹理的混合方式，按短名称列出。</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Add texture</source>
        <translation>添加纹理</translation>
    </message>
    <message>
        <source>The paths of its pictures, by short name.</source>
        <translation>图片的路径，按短名称列出。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Add model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Its models, by short name.</source>
        <translation>它的模型，按短名称列出。</translation>
    </message>
    <message>
        <source>The controllers that a file of format 1.8.0 runs.</source>
        <translation>格式 1.8.0 的文件所运行的控制器。</translation>
    </message>
    <message>
        <source>What runs while it is drawn.</source>
        <translation>绘制期间运行的内容。</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>Molang that runs once, when it is first drawn.</source>
        <translation>首次绘制时运行一次的 Molang。</translation>
    </message>
    <message>
        <source>Before each frame</source>
        <translation>每帧之前</translation>
    </message>
    <message>
        <source>Molang that runs before the animations.</source>
        <translation>在动画之前运行的 Molang。</translation>
    </message>
    <message>
        <source>Always playing</source>
        <translation>始终播放</translation>
    </message>
    <message>
        <source>The short names of the animations and controllers that run, each with an optional weight.</source>
        <translation>要运行的动画和控制器的短名称，每个可带权重。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>With a weight</source>
        <translation>带权重</translation>
    </message>
    <message>
        <source>Render controllers</source>
        <translation>渲染控制器</translation>
    </message>
    <message>
        <source>Add render controller</source>
        <translation>添加渲染控制器</translation>
    </message>
    <message>
        <source>What chooses its model and textures, each with an optional condition.</source>
        <translation>负责选择它的模型和纹理，每个可带条件。</translation>
    </message>
    <message>
        <source>On a condition</source>
        <translation>带条件</translation>
    </message>
    <message>
        <source>Add array</source>
        <translation>添加数组</translation>
    </message>
    <message>
        <source>Lists to choose from, with names such as Array.skins.</source>
        <translation>供选择的列表，名称形如 Array.skins。</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Each chooses what a creature is drawn with. Its name starts with controller.render.</source>
        <translation>每个控制器选择用什么来绘制生物。名称以 controller.render 开头。</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Molang that gives the model, such as Geometry.default.</source>
        <translation>给出模型的 Molang，例如 Geometry.default。</translation>
    </message>
    <message>
        <source>The material of the bones that match each name, where * is any text. Later rules win.</source>
        <translation>与各名称匹配的骨骼所用的材质，* 代表任意文本。靠后的规则优先。</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Molang that gives each layer&apos;s texture, or 0 for none. The first is the skin.</source>
        <translation>给出各图层纹理的 Molang，0 表示无。第一层是皮肤。</translation>
    </message>
    <message>
        <source>Visible bones</source>
        <translation>可见骨骼</translation>
    </message>
    <message>
        <source>When the bones that match each name show, where * is any text. Later rules win.</source>
        <translation>与各名称匹配的骨骼何时显示，* 代表任意文本。靠后的规则优先。</translation>
    </message>
    <message>
        <source>Add a pack</source>
        <translation>添加包</translation>
    </message>
    <message>
        <source>Its versions, or * for any.</source>
        <translation>它的版本，* 表示任意版本。</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>The author or team. Other packs know this one as Group:Name.</source>
        <translation>作者或团队。其他包以 Group:Name 指代此包。</translation>
    </message>
    <message>
        <source>The pack&apos;s name.</source>
        <translation>包的名称。</translation>
    </message>
    <message>
        <source>Shown under the pack&apos;s name in the game.</source>
        <translation>在游戏中显示于包名下方。</translation>
    </message>
    <message>
        <source>Add an author</source>
        <translation>添加作者</translation>
    </message>
    <message>
        <source>An author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>The author&apos;s name.</source>
        <translation>作者的名字。</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>电子邮箱</translation>
    </message>
    <message>
        <source>Where to write to the author.</source>
        <translation>作者的联系邮箱。</translation>
    </message>
    <message>
        <source>Website</source>
        <translation>网站</translation>
    </message>
    <message>
        <source>The author&apos;s web address.</source>
        <translation>作者的网址。</translation>
    </message>
    <message>
        <source>The pack&apos;s web address.</source>
        <translation>包的网址。</translation>
    </message>
    <message>
        <source>Game version</source>
        <translation>游戏版本</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>The packs that it needs, each as Group:Name.</source>
        <translation>它需要的包，各写作 Group:Name。</translation>
    </message>
    <message>
        <source>Can use</source>
        <translation>可选依赖</translation>
    </message>
    <message>
        <source>The packs that it uses if they are there.</source>
        <translation>若存在则会使用的包。</translation>
    </message>
    <message>
        <source>Loads before</source>
        <translation>先于以下加载</translation>
    </message>
    <message>
        <source>The packs that must load after it.</source>
        <translation>必须在它之后加载的包。</translation>
    </message>
    <message>
        <source>Off by default</source>
        <translation>默认关闭</translation>
    </message>
    <message>
        <source>Whether players have to switch it on.</source>
        <translation>玩家是否需要手动启用它。</translation>
    </message>
    <message>
        <source>Includes assets</source>
        <translation>包含资源</translation>
    </message>
    <message>
        <source>Whether a Java mod also has assets.</source>
        <translation>Java 模组是否还带有资源。</translation>
    </message>
    <message>
        <source>Biome tag</source>
        <translation>生物群系标签</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Drops what the packs below this one have in the tag, instead of adding to it.</source>
        <translation>丢弃下层的包在此标签中的内容，而不是向其追加。</translation>
    </message>
    <message>
        <source>The biomes, and the other tags, that are in this tag.</source>
        <translation>此标签包含的生物群系和其他标签。</translation>
    </message>
    <message>
        <source>Biome that may be missing</source>
        <translation>可能不存在的生物群系</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>Whether the whole tag is dropped when this one does not exist.</source>
        <translation>此项不存在时是否丢弃整个标签。</translation>
    </message>
    <message>
        <source>Names and texts</source>
        <translation>名称与文本</translation>
    </message>
    <message>
        <source>Add a text</source>
        <translation>添加文本</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Tries with a chance</source>
        <translation>按概率尝试</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Chance with it</source>
        <translation>有附魔时的概率</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Not</source>
        <translation>非</translation>
    </message>
    <message>
        <source>Conditions (up to 26.2)</source>
        <translation>条件（26.2 及以前）</translation>
    </message>
    <message>
        <source>Condition (from 26.3)</source>
        <translation>条件（26.3 起）</translation>
    </message>
    <message>
        <source>Add to the count</source>
        <translation>累加到数量</translation>
    </message>
    <message>
        <source>The most that can drop in all. 0 is no limit.</source>
        <translation>掉落总数的上限。0 表示不限。</translation>
    </message>
    <message>
        <source>Set the count</source>
        <translation>设置数量</translation>
    </message>
    <message>
        <source>Cook</source>
        <translation>烧炼</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Changes (up to 26.2)</source>
        <translation>更改（26.2 及以前）</translation>
    </message>
    <message>
        <source>Changes (from 26.3)</source>
        <translation>更改（26.3 起）</translation>
    </message>
    <message>
        <source>Its share of each roll, against the pool&apos;s other entries.</source>
        <translation>每次抽取时，它相对于随机池中其他条目的占比。</translation>
    </message>
    <message>
        <source>Weight for each point of luck</source>
        <translation>每点幸运的权重</translation>
    </message>
    <message>
        <source>Items of a tag</source>
        <translation>标签中的物品</translation>
    </message>
    <message>
        <source>Tag (up to 26.2)</source>
        <translation>标签（26.2 及以前）</translation>
    </message>
    <message>
        <source>Tag (from 26.3)</source>
        <translation>标签（26.3 起）</translation>
    </message>
    <message>
        <source>Pick one of them</source>
        <translation>任选其一</translation>
    </message>
    <message>
        <source>The first that passes</source>
        <translation>首个满足条件的</translation>
    </message>
    <message>
        <source>Each until one fails</source>
        <translation>依次直到失败</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>随机池</translation>
    </message>
    <message>
        <source>Rolls for each point of luck</source>
        <translation>每点幸运的抽取次数</translation>
    </message>
    <message>
        <source>What it is for. A creature&apos;s drops are minecraft:entity.</source>
        <translation>它的用途。生物的掉落物为 minecraft:entity。</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>A number, or a major and a minor number in a list.</source>
        <translation>一个数字，或由主、次版本号组成的列表。</translation>
    </message>
    <message>
        <source>What the game reads to list the pack. Pack settings and Export keep it right.</source>
        <translation>游戏列出此包时读取的内容。“包设置”和“导出”会使其保持正确。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The pack format, for Minecraft before 1.21.9.</source>
        <translation>包格式，用于 1.21.9 之前的 Minecraft。</translation>
    </message>
    <message>
        <source>Oldest format</source>
        <translation>最旧格式</translation>
    </message>
    <message>
        <source>Newest format</source>
        <translation>最新格式</translation>
    </message>
    <message>
        <source>Folders whose files replace the pack&apos;s own in some versions of the game.</source>
        <translation>在某些游戏版本中，这些文件夹里的文件会替换包自身的文件。</translation>
    </message>
    <message>
        <source>Add overlay</source>
        <translation>添加叠加层</translation>
    </message>
    <message>
        <source>Of two overlays with the same file, the later wins.</source>
        <translation>两个叠加层含有同一文件时，靠后的优先。</translation>
    </message>
    <message>
        <source>An overlay</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>Its folder, beside pack.mcmeta.</source>
        <translation>它的文件夹，与 pack.mcmeta 同级。</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiary</translation>
    </message>
    <message>
        <source>What Bestiary remembers about the pack.</source>
        <translation>Bestiary 记住的关于此包的信息。</translation>
    </message>
    <message>
        <source>Sound events</source>
        <translation>声音事件</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>The sounds that the pack defines, each with the files that it plays.</source>
        <translation>包定义的音效，以及各自播放的文件。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>The game picks one each time. “valley:hornback/roar” is assets/valley/sounds/hornback/roar.ogg.</source>
        <translation>游戏每次选取一个。“valley:hornback/roar”即 assets/valley/sounds/hornback/roar.ogg。</translation>
    </message>
    <message>
        <source>With settings</source>
        <translation>带设置</translation>
    </message>
    <message>
        <source>The id of the file, or of another event.</source>
        <translation>文件或另一事件的 ID。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>1 is as it was recorded.</source>
        <translation>1 表示与录制时相同。</translation>
    </message>
    <message>
        <source>How often it is picked, against the others.</source>
        <translation>相对于其他项被选中的频率。</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>The key of its subtitle in the language files.</source>
        <translation>其字幕在语言文件中的键。</translation>
    </message>
    <message>
        <source>Leaves out the files that other packs give this event.</source>
        <translation>不使用其他包为此事件提供的文件。</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>On or off</source>
        <translation>开或关</translation>
    </message>
    <message>
        <source>A list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>A name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Texture arrays</source>
        <translation>纹理数组</translation>
    </message>
    <message>
        <source>Model arrays</source>
        <translation>模型数组</translation>
    </message>
    <message>
        <source>Material arrays</source>
        <translation>材质数组</translation>
    </message>
    <message>
        <source>Pitch</source>
        <comment>of a sound</comment>
        <translation>音高</translation>
    </message>
    <message>
        <source>Short names of animations</source>
        <translation>动画的短名称</translation>
    </message>
    <message>
        <source>Scale of the model</source>
        <translation>模型缩放</translation>
    </message>
    <message>
        <source>Molang that multiplies the size of the model, and not that of the hitbox.</source>
        <translation>用于缩放模型的 Molang，不影响碰撞箱。</translation>
    </message>
    <message>
        <source>Short names of sounds</source>
        <translation>音效短名称</translation>
    </message>
    <message>
        <source>The sounds that its clips and controllers play.</source>
        <translation>它的片段和控制器所播放的音效。</translation>
    </message>
    <message>
        <source>A sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>One of the pack&apos;s sound definitions, or of the game&apos;s.</source>
        <translation>此包或游戏的音效定义之一。</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>功能配方</translation>
    </message>
    <message>
        <source>Spawn egg</source>
        <translation>刷怪蛋</translation>
    </message>
    <message>
        <source>Sound definitions</source>
        <translation>音效定义</translation>
    </message>
    <message>
        <source>Add a sound</source>
        <translation>添加音效</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The volume slider that it follows, such as neutral or hostile.</source>
        <translation>它受哪个音量滑块控制，例如 neutral 或 hostile。</translation>
    </message>
    <message>
        <source>The game picks one each time. A path starts with sounds/ and has no ending.</source>
        <translation>游戏每次选取一个。路径以 sounds/ 开头，不带扩展名。</translation>
    </message>
    <message>
        <source>The path of the file.</source>
        <translation>文件的路径。</translation>
    </message>
    <message>
        <source>Sounds of entities</source>
        <translation>实体音效</translation>
    </message>
    <message>
        <source>Always the same</source>
        <translation>固定值</translation>
    </message>
    <message>
        <source>Between two</source>
        <translation>介于两值之间</translation>
    </message>
    <message>
        <source>What entities sound like.</source>
        <translation>实体发出的声音。</translation>
    </message>
    <message>
        <source>The sounds of each entity, by its identifier.</source>
        <translation>各实体的音效，按标识符列出。</translation>
    </message>
    <message>
        <source>Of all its sounds. 1 is as they were recorded.</source>
        <translation>作用于它的所有音效。1 表示与录制时相同。</translation>
    </message>
    <message>
        <source>Add sound event</source>
        <translation>添加音效事件</translation>
    </message>
    <message>
        <source>The sound that plays at each of the game&apos;s events, such as hurt.</source>
        <translation>游戏的各个事件（如 hurt）发生时播放的音效。</translation>
    </message>
    <message>
        <source>Other sounds for some of its kind.</source>
        <translation>供其中部分个体使用的其他音效。</translation>
    </message>
    <message>
        <source>Food tames it, and it follows its owner.</source>
        <translation>可用食物驯服，并会跟随主人。</translation>
    </message>
    <message>
        <source>Rideable and steerable</source>
        <translation>可骑乘和操控</translation>
    </message>
    <message>
        <source>With a saddle on, a player steers it.</source>
        <translation>装上鞍后，玩家可以操控它。</translation>
    </message>
    <message>
        <source>Sits</source>
        <translation>会坐下</translation>
    </message>
    <message>
        <source>Its owner can tell it to stay.</source>
        <translation>主人可以命令它留在原地。</translation>
    </message>
    <message>
        <source>Breeds and grows up</source>
        <translation>繁殖和成长</translation>
    </message>
    <message>
        <source>Two that are fed have a baby.</source>
        <translation>喂食两只后会产下幼体。</translation>
    </message>
    <message>
        <source>Fights back</source>
        <translation>反击</translation>
    </message>
    <message>
        <source>It attacks whoever hurts it.</source>
        <translation>它会攻击伤害它的对象。</translation>
    </message>
    <message>
        <source>Ranged attack</source>
        <translation>远程攻击</translation>
    </message>
    <message>
        <source>It shoots arrows at its target.</source>
        <translation>它会向目标射箭。</translation>
    </message>
    <message>
        <source>Its skins. It draws one by weight when it spawns, and a baby takes a parent&apos;s.</source>
        <translation>它的皮肤。生成时按权重抽取一个，幼体则继承亲本之一的皮肤。</translation>
    </message>
    <message>
        <source>The name of the component group that makes it this variant.</source>
        <translation>使它成为此变种的组件组的名称。</translation>
    </message>
    <message>
        <source>Its share of all the weights is its chance.</source>
        <translation>它在总权重中的占比即为其概率。</translation>
    </message>
    <message>
        <source>Baby&apos;s model</source>
        <translation>幼体模型</translation>
    </message>
    <message>
        <source>Without one, a baby is a small adult. It is drawn at the size at which it was made, and moves by the adult&apos;s clips.</source>
        <translation>未设置时，幼体就是缩小的成体。此模型按制作时的大小绘制，并使用成体的片段。</translation>
    </message>
    <message>
        <source>Baby&apos;s skin</source>
        <translation>幼体皮肤</translation>
    </message>
    <message>
        <source>Without one, a baby wears the adult&apos;s.</source>
        <translation>未设置时，幼体使用成体的皮肤。</translation>
    </message>
    <message>
        <source>Saddle picture</source>
        <translation>鞍的图片</translation>
    </message>
    <message>
        <source>It is drawn over the skin while a saddle is on.</source>
        <translation>装上鞍时绘制在皮肤之上。</translation>
    </message>
    <message>
        <source>Saddle bone</source>
        <translation>鞍的骨骼</translation>
    </message>
    <message>
        <source>This bone, and those inside it, show only while a saddle is on.</source>
        <translation>此骨骼及其子骨骼仅在装上鞍时显示。</translation>
    </message>
    <message>
        <source>Head that turns</source>
        <translation>转动的头部</translation>
    </message>
    <message>
        <source>This bone turns to what it looks at, on top of whatever else plays.</source>
        <translation>此骨骼会转向它注视的对象，叠加在其他动画之上。</translation>
    </message>
    <message>
        <source>While it moves at more than 4 blocks a second. Without a clip, it walks.</source>
        <translation>移动速度超过每秒 4 格时。没有片段则播放行走。</translation>
    </message>
    <message>
        <source>While it moves in water.</source>
        <translation>在水中移动时。</translation>
    </message>
    <message>
        <source>While it sits.</source>
        <translation>坐着时。</translation>
    </message>
    <message>
        <source>Sleep</source>
        <comment>animation state</comment>
        <translation>睡觉</translation>
    </message>
    <message>
        <source>While it sleeps or naps.</source>
        <translation>睡觉或打盹时。</translation>
    </message>
    <message>
        <source>While it eats a block. The clip loops.</source>
        <translation>吃方块时。片段循环播放。</translation>
    </message>
    <message>
        <source>While it eats an item. The clip loops.</source>
        <translation>吃物品时。片段循环播放。</translation>
    </message>
    <message>
        <source>When it strikes or shoots. The clip plays to its end.</source>
        <translation>攻击或射击时。片段会完整播放。</translation>
    </message>
    <message>
        <source>When it is hit. The clip plays to its end.</source>
        <translation>受击时。片段会完整播放。</translation>
    </message>
    <message>
        <source>For the 1 s in which its body tips over. The clip holds its last frame.</source>
        <translation>身体倒下的 1 秒内。片段停在最后一帧。</translation>
    </message>
    <message>
        <source>How its egg looks in the creative inventory.</source>
        <translation>它的刷怪蛋在创造模式物品栏中的外观。</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>蛋壳</translation>
    </message>
    <message>
        <source>The colour of the egg. Choosing one takes the place of a picture.</source>
        <translation>蛋的颜色。选择颜色后将取代图片。</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>斑点</translation>
    </message>
    <message>
        <source>The colour of its spots.</source>
        <translation>斑点的颜色。</translation>
    </message>
    <message>
        <source>It takes the place of the two colours. The game&apos;s own are 16 pixels square.</source>
        <translation>它会取代这两种颜色。游戏自带的图片为 16 像素见方。</translation>
    </message>
    <message>
        <source>Its sounds</source>
        <translation>它的音效</translation>
    </message>
    <message>
        <source>A sound file becomes mono Ogg Vorbis in the pack, with its entries in sounds.json and sound_definitions.json.</source>
        <translation>声音文件会转为单声道 Ogg Vorbis 存入包中，并在 sounds.json 和 sound_definitions.json 中添加条目。</translation>
    </message>
    <message>
        <source>To the right, down and away. The last changes nothing that shows.</source>
        <translation>向右、向下和向远处。最后一项没有可见的效果。</translation>
    </message>
    <message>
        <source>Importing a .bbmodel or .geo.json replaces the geometry, skins and animations, and keeps the rest.</source>
        <translation>导入 .bbmodel 或 .geo.json 会替换几何体、皮肤和动画，其余保持不变。</translation>
    </message>
    <message>
        <source>Drop a picture on a row. A look without one wears that of a plainer look.</source>
        <translation>将图片拖放到某一行。没有图片的外观会使用更基础外观的图片。</translation>
    </message>
    <message>
        <source>Glowing parts</source>
        <translation>发光部位</translation>
    </message>
    <message>
        <source>A picture like the skin, which is transparent wherever nothing glows.</source>
        <translation>与皮肤类似的图片，不发光的地方为透明。</translation>
    </message>
    <message>
        <source>Choosing a clip writes the poser.</source>
        <translation>选择片段后会写入姿势器。</translation>
    </message>
    <message>
        <source>When it does nothing else, and in menus. The clip loops.</source>
        <translation>没有其他动作时，以及在菜单中。片段循环播放。</translation>
    </message>
    <message>
        <source>Float</source>
        <comment>animation state</comment>
        <translation>漂浮</translation>
    </message>
    <message>
        <source>Under water, and keeping still. Without a clip, it swims on the spot.</source>
        <translation>在水下静止时。没有片段则原地游泳。</translation>
    </message>
    <message>
        <source>Under water, and moving. Without a clip, it walks.</source>
        <translation>在水下移动时。没有片段则播放行走。</translation>
    </message>
    <message>
        <source>While it sleeps. The clip loops.</source>
        <translation>睡觉时。片段循环播放。</translation>
    </message>
    <message>
        <source>On the left shoulder</source>
        <translation>在左肩上</translation>
    </message>
    <message>
        <source>While its trainer carries it. The clip loops.</source>
        <translation>被训练家带在肩上时。片段循环播放。</translation>
    </message>
    <message>
        <source>On the right shoulder</source>
        <translation>在右肩上</translation>
    </message>
    <message>
        <source>Battle idle</source>
        <translation>对战空闲</translation>
    </message>
    <message>
        <source>In place of the idle, during a battle.</source>
        <translation>对战期间代替空闲动画。</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>眨眼</translation>
    </message>
    <message>
        <source>Every 8 to 30 s while it is awake, over whatever else plays.</source>
        <translation>醒着时每 8 到 30 秒一次，叠加在其他动画之上。</translation>
    </message>
    <message>
        <source>Cry</source>
        <comment>the call of a Pokémon</comment>
        <translation>叫声</translation>
    </message>
    <message>
        <source>When it is sent out, and in menus. This clip plays the sound of its cry.</source>
        <translation>被派出时，以及在菜单中。此片段会播放它的叫声。</translation>
    </message>
    <message>
        <source>Physical move</source>
        <translation>物理招式</translation>
    </message>
    <message>
        <source>Once, when it uses a physical move.</source>
        <translation>使用物理招式时播放一次。</translation>
    </message>
    <message>
        <source>Special move</source>
        <translation>特殊招式</translation>
    </message>
    <message>
        <source>Once, when it uses a special move.</source>
        <translation>使用特殊招式时播放一次。</translation>
    </message>
    <message>
        <source>Status move</source>
        <translation>变化招式</translation>
    </message>
    <message>
        <source>Once, when it uses a status move.</source>
        <translation>使用变化招式时播放一次。</translation>
    </message>
    <message>
        <source>Recoil</source>
        <comment>animation state</comment>
        <translation>受击</translation>
    </message>
    <message>
        <source>Once, when it is hit in battle.</source>
        <translation>在对战中被击中时播放一次。</translation>
    </message>
    <message>
        <source>Faint</source>
        <comment>animation state</comment>
        <translation>濒死</translation>
    </message>
    <message>
        <source>Once, when it loses its last health.</source>
        <translation>HP 耗尽时播放一次。</translation>
    </message>
    <message>
        <source>Portrait and profile</source>
        <translation>头像和全身像</translation>
    </message>
    <message>
        <source>Where the menus draw it. Drag it in the preview, or use Auto-frame there.</source>
        <translation>菜单中绘制它的位置。可在预览中拖动，或使用那里的“自动取景”。</translation>
    </message>
    <message>
        <source>Portrait size</source>
        <translation>头像大小</translation>
    </message>
    <message>
        <source>In the party slot and the battle tile.</source>
        <translation>用于同行栏位和对战信息框。</translation>
    </message>
    <message>
        <source>Portrait position</source>
        <translation>头像位置</translation>
    </message>
    <message>
        <source>Profile size</source>
        <translation>全身像大小</translation>
    </message>
    <message>
        <source>In the summary, the PC and the Pokédex.</source>
        <translation>用于概况界面、电脑和宝可梦图鉴。</translation>
    </message>
    <message>
        <source>Profile position</source>
        <translation>全身像位置</translation>
    </message>
    <message>
        <source>A sound file becomes mono Ogg Vorbis in the pack. A cry plays through its clip, which is made if there is none.</source>
        <translation>声音文件会转为单声道 Ogg Vorbis 存入包中。叫声通过其片段播放，没有片段时会自动创建。</translation>
    </message>
    <message>
        <source>Those that the Pokédex can show.</source>
        <translation>图鉴可以显示的形态。</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The name of a form of the species, or Normal.</source>
        <translation>该物种某个形态的名称，或 Normal。</translation>
    </message>
    <message>
        <source>Unlocked by</source>
        <translation>解锁形态</translation>
    </message>
    <message>
        <source>Meeting any of these forms reveals it.</source>
        <translation>遇到其中任一形态即可解锁。</translation>
    </message>
    <message>
        <source>Add variation</source>
        <translation>添加变体</translation>
    </message>
    <message>
        <source>Buttons that step through looks, such as patterns.</source>
        <translation>用于切换外观（如花纹）的按钮。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>The id of a texture.</source>
        <translation>纹理的 ID。</translation>
    </message>
    <message>
        <source>One for each look.</source>
        <translation>每种外观一个。</translation>
    </message>
    <message>
        <source>In the order shown.</source>
        <translation>按显示顺序排列。</translation>
    </message>
    <message>
        <source>The id of a Pokédex entry.</source>
        <translation>图鉴条目的 ID。</translation>
    </message>
    <message>
        <source>Its namespace and the file&apos;s name.</source>
        <translation>它的命名空间和文件名。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Among the regions. The mod&apos;s own come first.</source>
        <translation>在各地区中的次序。模组自带的排在前面。</translation>
    </message>
    <message>
        <source>What it lists.</source>
        <translation>它收录的内容。</translation>
    </message>
    <message>
        <source>A region</source>
        <translation>单个地区</translation>
    </message>
    <message>
        <source>It lists entries.</source>
        <translation>它收录条目。</translation>
    </message>
    <message>
        <source>Several regions</source>
        <translation>多个地区</translation>
    </message>
    <message>
        <source>It joins others, as the national Pokédex does.</source>
        <translation>像全国图鉴一样合并其他图鉴。</translation>
    </message>
    <message>
        <source>One entry for each species</source>
        <translation>每个物种一个条目</translation>
    </message>
    <message>
        <source>Joins the entries that a species has in several regions.</source>
        <translation>合并同一物种在多个地区的条目。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>地区</translation>
    </message>
    <message>
        <source>Add region</source>
        <translation>添加地区</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>地区</translation>
    </message>
    <message>
        <source>The id of a Pokédex.</source>
        <translation>图鉴的 ID。</translation>
    </message>
    <message>
        <source>Pokédex listing</source>
        <translation>图鉴收录</translation>
    </message>
    <message>
        <source>The one that is added to. The national one takes regions, not entries.</source>
        <translation>要添加到的图鉴。全国图鉴收录的是地区，而不是条目。</translation>
    </message>
    <message>
        <source>Addition to a Pokédex entry</source>
        <translation>图鉴条目增补</translation>
    </message>
    <message>
        <source>What players who use this language read.</source>
        <translation>使用此语言的玩家看到的文本。</translation>
    </message>
    <message>
        <source>Listed in</source>
        <translation>收录于</translation>
    </message>
    <message>
        <source>The region whose Pokédex shows it. The national Pokédex has those of all the mod&apos;s regions.</source>
        <translation>在哪个地区的图鉴中显示。全国图鉴包含模组所有地区的条目。</translation>
    </message>
    <message>
        <source>What the Pokédex says of it, in each language. Any of the game&apos;s language codes can be typed.</source>
        <translation>图鉴中对它的各语言介绍。可以输入游戏的任意语言代码。</translation>
    </message>
    <message>
        <source>Pokédex entry</source>
        <translation>图鉴条目</translation>
    </message>
    <message>
        <source>Which of its forms and looks the Pokédex shows.</source>
        <translation>图鉴显示它的哪些形态和外观。</translation>
    </message>
    <message>
        <source>What a Pokédex lists it by.</source>
        <translation>图鉴收录它时所用的标识。</translation>
    </message>
    <message>
        <source>Its id, with the namespace.</source>
        <translation>它的 ID，含命名空间。</translation>
    </message>
    <message>
        <source>Shown with</source>
        <translation>显示时带有</translation>
    </message>
    <message>
        <source>The aspects that its picture has.</source>
        <translation>它的图像所带的外观特征。</translation>
    </message>
    <message>
        <source>Counts only with</source>
        <translation>登记条件</translation>
    </message>
    <message>
        <source>The aspects that one must have to fill the entry.</source>
        <translation>个体必须具有这些外观特征，才能登记到此条目。</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>One-off animations</source>
        <translation>单次动画</translation>
    </message>
    <message>
        <source>Molang, such as q.has_aspect(&apos;alolan&apos;) or q.in_battle.</source>
        <translation>Molang，例如 q.has_aspect(&apos;alolan&apos;) 或 q.in_battle。</translation>
    </message>
    <message>
        <source>Such as q.bedrock_stateful(&apos;newt&apos;, &apos;cry&apos;).</source>
        <translation>例如 q.bedrock_stateful(&apos;newt&apos;, &apos;cry&apos;)。</translation>
    </message>
    <message>
        <source>Add an animation</source>
        <translation>添加动画</translation>
    </message>
    <message>
        <source>Moved parts</source>
        <translation>调整的部位</translation>
    </message>
    <message>
        <source>Bones that are moved, turned or hidden, before any clip plays.</source>
        <translation>在播放任何片段之前移动、旋转或隐藏的骨骼。</translation>
    </message>
    <message>
        <source>A part</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>The root bone is called __root.</source>
        <translation>根骨骼名为 __root。</translation>
    </message>
    <message>
        <source>In model units, with Y down.</source>
        <translation>使用模型单位，Y 轴向下。</translation>
    </message>
    <message>
        <source>In degrees.</source>
        <translation>以度计。</translation>
    </message>
    <message>
        <source>True, false or Molang. It counts for all that is inside the bone.</source>
        <translation>true、false 或 Molang。对该骨骼内的所有内容生效。</translation>
    </message>
    <message>
        <source>Root bone</source>
        <translation>根骨骼</translation>
    </message>
    <message>
        <source>The one top-level bone that the mod draws.</source>
        <translation>模组绘制的唯一顶层骨骼。</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>What the game asks for: cry, faint, recoil, physical, special and status.</source>
        <translation>游戏会请求的动画：cry、faint、recoil、physical、special 和 status。</translation>
    </message>
    <message>
        <source>Add a pose</source>
        <translation>添加姿势</translation>
    </message>
    <message>
        <source>The mod takes the first that fits, or else the first of all.</source>
        <translation>模组使用第一个符合的姿势，都不符合则使用第一个。</translation>
    </message>
    <message>
        <source>Pose types</source>
        <translation>姿势类型</translation>
    </message>
    <message>
        <source>Add a pose type</source>
        <translation>添加姿势类型</translation>
    </message>
    <message>
        <source>What it must be doing.</source>
        <translation>它必须正在做什么。</translation>
    </message>
    <message>
        <source>Pose type</source>
        <translation>姿势类型</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>站立</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>睡觉</translation>
    </message>
    <message>
        <source>Hovering</source>
        <translation>悬停</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>漂浮</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>pose type</comment>
        <translation>张开</translation>
    </message>
    <message>
        <source>Every pose type</source>
        <translation>所有姿势类型</translation>
    </message>
    <message>
        <source>Whatever it is doing.</source>
        <translation>无论它在做什么。</translation>
    </message>
    <message>
        <source>In battle</source>
        <translation>对战中</translation>
    </message>
    <message>
        <source>Only in a battle, or only outside one.</source>
        <translation>仅在对战中，或仅在对战外。</translation>
    </message>
    <message>
        <source>Touching water</source>
        <translation>接触水</translation>
    </message>
    <message>
        <source>Only in water, or only out of it.</source>
        <translation>仅在水中，或仅在水外。</translation>
    </message>
    <message>
        <source>Only under water, or only above it.</source>
        <translation>仅在水下，或仅在水面以上。</translation>
    </message>
    <message>
        <source>Only while wet, or only while dry.</source>
        <translation>仅在沾湿时，或仅在干燥时。</translation>
    </message>
    <message>
        <source>At dusk</source>
        <translation>黄昏时</translation>
    </message>
    <message>
        <source>Only at dusk, or never then.</source>
        <translation>仅在黄昏，或仅在黄昏以外。</translation>
    </message>
    <message>
        <source>On sand</source>
        <translation>在沙子上</translation>
    </message>
    <message>
        <source>Only on this ground, or never on it.</source>
        <translation>仅在这种地面上，或仅在其他地面上。</translation>
    </message>
    <message>
        <source>On red sand</source>
        <translation>在红沙上</translation>
    </message>
    <message>
        <source>On any sand</source>
        <translation>在任意沙子上</translation>
    </message>
    <message>
        <source>They all play at once, and add up.</source>
        <translation>它们同时播放并相互叠加。</translation>
    </message>
    <message>
        <source>Such as q.bedrock(&apos;newt&apos;, &apos;ground_idle&apos;).</source>
        <translation>例如 q.bedrock(&apos;newt&apos;, &apos;ground_idle&apos;)。</translation>
    </message>
    <message>
        <source>With a condition</source>
        <translation>带条件</translation>
    </message>
    <message>
        <source>Quirks</source>
        <translation>小动作</translation>
    </message>
    <message>
        <source>Add a quirk</source>
        <translation>添加小动作</translation>
    </message>
    <message>
        <source>What it does now and then, such as blinking.</source>
        <translation>它偶尔会做的动作，例如眨眼。</translation>
    </message>
    <message>
        <source>Quirk</source>
        <translation>小动作</translation>
    </message>
    <message>
        <source>Such as q.bedrock_quirk(&apos;newt&apos;, &apos;blink&apos;).</source>
        <translation>例如 q.bedrock_quirk(&apos;newt&apos;, &apos;blink&apos;)。</translation>
    </message>
    <message>
        <source>Times in a row</source>
        <translation>连续次数</translation>
    </message>
    <message>
        <source>At most.</source>
        <translation>上限。</translation>
    </message>
    <message>
        <source>Between two times.</source>
        <translation>两次之间的间隔。</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>Blend on leaving</source>
        <translation>离开时的过渡</translation>
    </message>
    <message>
        <source>How long the change to another pose takes.</source>
        <translation>切换到另一个姿势所需的时间。</translation>
    </message>
    <message>
        <source>What plays on the way to the pose of each name.</source>
        <translation>切换到各个同名姿势的途中播放的动画。</translation>
    </message>
    <message>
        <source>In this pose, they take the place of the poser&apos;s.</source>
        <translation>在此姿势下，它们会取代姿势器的动画。</translation>
    </message>
    <message>
        <source>It is as bright at night as by day.</source>
        <translation>夜晚与白天一样亮。</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>半透明</translation>
    </message>
    <message>
        <source>Pixels may be partly transparent.</source>
        <translation>像素可以部分透明。</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Off takes away an earlier layer of this name.</source>
        <translation>关闭则移除前面的同名图层。</translation>
    </message>
    <message>
        <source>Add mod</source>
        <translation>添加模组</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>模组</translation>
    </message>
    <message>
        <source>Its id, such as terralith.</source>
        <translation>它的 ID，例如 terralith。</translation>
    </message>
    <message>
        <source>Only with these mods</source>
        <translation>需要这些模组</translation>
    </message>
    <message>
        <source>All of them must be installed.</source>
        <translation>必须全部已安装。</translation>
    </message>
    <message>
        <source>Only without these mods</source>
        <translation>排除这些模组</translation>
    </message>
    <message>
        <source>None of them may be installed.</source>
        <translation>其中任何一个都不能安装。</translation>
    </message>
    <message>
        <source>Kind of place</source>
        <translation>地点类型</translation>
    </message>
    <message>
        <source>Decides which conditions are read. It usually follows from where it spawns.</source>
        <translation>决定读取哪些条件。通常由生成位置决定。</translation>
    </message>
    <message>
        <source>Any place</source>
        <translation>任意地点</translation>
    </message>
    <message>
        <source>Any place with room</source>
        <translation>任意有空间的地点</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>在地面上</translation>
    </message>
    <message>
        <source>On the sea floor</source>
        <translation>在海底</translation>
    </message>
    <message>
        <source>On the water</source>
        <translation>在水面上</translation>
    </message>
    <message>
        <source>On a fishing rod</source>
        <translation>通过钓竿钓起</translation>
    </message>
    <message>
        <source>Any one will do. With none, every biome does.</source>
        <translation>满足任一即可。留空表示任何生物群系均可。</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Add structure</source>
        <translation>添加结构</translation>
    </message>
    <message>
        <source>One of them must reach into the chunk.</source>
        <translation>其中之一必须延伸到该区块内。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>Add dimension</source>
        <translation>添加维度</translation>
    </message>
    <message>
        <source>How open the place is to the sky, whatever the hour: 8 to 15 is outdoors, 0 to 7 a cave.</source>
        <translation>该地点的露天程度，与时间无关：8 到 15 为户外，0 到 7 为洞穴。</translation>
    </message>
    <message>
        <source>Most sky light</source>
        <translation>最高天空光照</translation>
    </message>
    <message>
        <source>The most that will do.</source>
        <translation>允许的最大值。</translation>
    </message>
    <message>
        <source>From lamps or the sky, whichever is brighter. Open sky on a clear night is 4.</source>
        <translation>取灯光与天空光照中较亮者。晴朗夜晚的露天处为 4。</translation>
    </message>
    <message>
        <source>Most light</source>
        <translation>最高光照</translation>
    </message>
    <message>
        <source>Nothing is above it, or something is.</source>
        <translation>上方没有遮挡，或有遮挡。</translation>
    </message>
    <message>
        <source>It rains, or does not.</source>
        <translation>下雨，或不下雨。</translation>
    </message>
    <message>
        <source>It thunders, or does not.</source>
        <translation>有雷暴，或没有雷暴。</translation>
    </message>
    <message>
        <source>In a slime chunk</source>
        <translation>在史莱姆区块中</translation>
    </message>
    <message>
        <source>Off has no effect.</source>
        <translation>关闭没有效果。</translation>
    </message>
    <message>
        <source>Moon phases</source>
        <translation>月相</translation>
    </message>
    <message>
        <source>From 0 for full to 7, or full, new, crescent, gibbous, quarter, waxing or waning, with commas.</source>
        <translation>0（满月）到 7，或 full、new、crescent、gibbous、quarter、waxing、waning，以逗号分隔。</translation>
    </message>
    <message>
        <source>Lowest Y</source>
        <translation>最小 Y</translation>
    </message>
    <message>
        <source>Of the block under it. The sea is at 62.</source>
        <translation>指它脚下的方块。海面位于 62。</translation>
    </message>
    <message>
        <source>Highest Y</source>
        <translation>最大 Y</translation>
    </message>
    <message>
        <source>Lowest X</source>
        <translation>最小 X</translation>
    </message>
    <message>
        <source>The western border.</source>
        <translation>西侧边界。</translation>
    </message>
    <message>
        <source>Highest X</source>
        <translation>最大 X</translation>
    </message>
    <message>
        <source>The eastern border.</source>
        <translation>东侧边界。</translation>
    </message>
    <message>
        <source>Lowest Z</source>
        <translation>最小 Z</translation>
    </message>
    <message>
        <source>The northern border.</source>
        <translation>北侧边界。</translation>
    </message>
    <message>
        <source>Highest Z</source>
        <translation>最大 Z</translation>
    </message>
    <message>
        <source>The southern border.</source>
        <translation>南侧边界。</translation>
    </message>
    <message>
        <source>Least headroom</source>
        <translation>最小净空</translation>
    </message>
    <message>
        <source>Free blocks above it, counted up to 8.</source>
        <translation>上方空着的格数，最多计 8 格。</translation>
    </message>
    <message>
        <source>Most headroom</source>
        <translation>最大净空</translation>
    </message>
    <message>
        <source>Standing on</source>
        <translation>脚下方块</translation>
    </message>
    <message>
        <source>One of these blocks is under it.</source>
        <translation>它脚下是这些方块之一。</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>附近方块</translation>
    </message>
    <message>
        <source>One of these blocks is within 4 sideways and 2 up or down.</source>
        <translation>水平 4 格、上下 2 格内有这些方块之一。</translation>
    </message>
    <message>
        <source>Least depth</source>
        <translation>最小深度</translation>
    </message>
    <message>
        <source>Of the fluid below it.</source>
        <translation>指它下方的流体。</translation>
    </message>
    <message>
        <source>Most depth</source>
        <translation>最大深度</translation>
    </message>
    <message>
        <source>Still fluid</source>
        <translation>静止流体</translation>
    </message>
    <message>
        <source>The fluid is a source, or flows.</source>
        <translation>流体是源头，或在流动。</translation>
    </message>
    <message>
        <source>Least Lure</source>
        <translation>最低饵钓等级</translation>
    </message>
    <message>
        <source>The rod&apos;s level of the Lure enchantment.</source>
        <translation>钓竿的饵钓魔咒等级。</translation>
    </message>
    <message>
        <source>Most Lure</source>
        <translation>最高饵钓等级</translation>
    </message>
    <message>
        <source>It counts only together with Least Lure.</source>
        <translation>仅在同时设置“最低饵钓等级”时生效。</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>鱼饵</translation>
    </message>
    <message>
        <source>The item on the hook.</source>
        <translation>鱼钩上的物品。</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>钓竿</translation>
    </message>
    <message>
        <source>Such as cobblemon:love_rod.</source>
        <translation>例如 cobblemon:love_rod。</translation>
    </message>
    <message>
        <source>All of it must hold.</source>
        <translation>必须全部满足。</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>It does not spawn where all of this holds.</source>
        <translation>在这些全部满足的地方不会生成。</translation>
    </message>
    <message>
        <source>Alternative conditions</source>
        <translation>备选条件</translation>
    </message>
    <message>
        <source>Add alternative</source>
        <translation>添加备选条件</translation>
    </message>
    <message>
        <source>Any one of them will do.</source>
        <translation>满足其中任一即可。</translation>
    </message>
    <message>
        <source>Further exceptions</source>
        <translation>更多例外</translation>
    </message>
    <message>
        <source>Add exception</source>
        <translation>添加例外</translation>
    </message>
    <message>
        <source>None of them may hold.</source>
        <translation>其中任何一项都不能满足。</translation>
    </message>
    <message>
        <source>Change of weight</source>
        <translation>权重调整</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Multiplies the weight wherever the condition holds.</source>
        <translation>在满足条件的地方将权重乘以此值。</translation>
    </message>
    <message>
        <source>Changes of weight</source>
        <translation>权重调整</translation>
    </message>
    <message>
        <source>They make it more or less likely at certain times and places.</source>
        <translation>使它在特定时间和地点更容易或更难出现。</translation>
    </message>
    <message>
        <source>What spawns</source>
        <translation>生成内容</translation>
    </message>
    <message>
        <source>Nearly always one Pokémon.</source>
        <translation>几乎总是一只宝可梦。</translation>
    </message>
    <message>
        <source>A Pokémon</source>
        <translation>宝可梦</translation>
    </message>
    <message>
        <source>A character</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>A herd (1.7)</source>
        <translation>群体（1.7）</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>生成位置</translation>
    </message>
    <message>
        <source>The sort of place. Flyers spawn on the ground.</source>
        <translation>地点的种类。会飞的也在地面上生成。</translation>
    </message>
    <message>
        <source>Under lava</source>
        <translation>在熔岩下</translation>
    </message>
    <message>
        <source>The mod first draws a rarity, and then one of the spawns that have it.</source>
        <translation>模组先抽取稀有度，再从该稀有度的生成项中抽取一个。</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>常见</translation>
    </message>
    <message>
        <source>94.3% of all draws.</source>
        <translation>占全部抽取的 94.3%。</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>少见</translation>
    </message>
    <message>
        <source>5% of all draws.</source>
        <translation>占全部抽取的 5%。</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>稀有</translation>
    </message>
    <message>
        <source>0.5% of all draws.</source>
        <translation>占全部抽取的 0.5%。</translation>
    </message>
    <message>
        <source>Ultra-rare</source>
        <translation>极稀有</translation>
    </message>
    <message>
        <source>0.2% of all draws.</source>
        <translation>占全部抽取的 0.2%。</translation>
    </message>
    <message>
        <source>Boss (after 1.7)</source>
        <translation>Boss（1.7 之后）</translation>
    </message>
    <message>
        <source>Only the newest versions have it.</source>
        <translation>只有最新的版本才有。</translation>
    </message>
    <message>
        <source>Weight</source>
        <comment>share in a draw</comment>
        <translation>权重</translation>
    </message>
    <message>
        <source>Against the others of its rarity. The mod&apos;s own are mostly from 0.1 to 10.</source>
        <translation>相对于同稀有度的其他生成项。模组自带的大多在 0.1 到 10 之间。</translation>
    </message>
    <message>
        <source>Fixed share</source>
        <translation>固定占比</translation>
    </message>
    <message>
        <source>Tried before the weights. Where the shares add up to more than 100, nothing spawns.</source>
        <translation>先于权重判定。在占比合计超过 100 的地方，什么都不会生成。</translation>
    </message>
    <message>
        <source>Such as 5-30. The mod prefers those near the player&apos;s strongest Pokémon.</source>
        <translation>例如 5-30。模组倾向于接近玩家最强宝可梦的等级。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>A ready-made condition.</source>
        <translation>现成的条件。</translation>
    </message>
    <message>
        <source>Only logs and spawn rules use it.</source>
        <translation>仅供日志和生成规则使用。</translation>
    </message>
    <message>
        <source>The species, which may be followed by aspects: marowak alolan shiny.</source>
        <translation>物种，后面可跟外观特征：marowak alolan shiny。</translation>
    </message>
    <message>
        <source>Share in</source>
        <translation>占比所在地</translation>
    </message>
    <message>
        <source>Among the spawns of its rarity that fit the same place and time.</source>
        <translation>在适用于同一地点和时间的同稀有度生成项中。</translation>
    </message>
    <message>
        <source>Add preset</source>
        <translation>添加预设</translation>
    </message>
    <message>
        <source>Ready-made conditions, which are added to its own.</source>
        <translation>现成的条件，会附加到它自身的条件上。</translation>
    </message>
    <message>
        <source>Second test</source>
        <translation>第二项判定</translation>
    </message>
    <message>
        <source>It must pass as well.</source>
        <translation>此判定也必须通过。</translation>
    </message>
    <message>
        <source>For certain times and places.</source>
        <translation>用于特定时间和地点。</translation>
    </message>
    <message>
        <source>Width needed</source>
        <translation>所需宽度</translation>
    </message>
    <message>
        <source>In place of its hitbox&apos;s.</source>
        <translation>代替其碰撞箱的尺寸。</translation>
    </message>
    <message>
        <source>Height needed</source>
        <translation>所需高度</translation>
    </message>
    <message>
        <source>Held items</source>
        <translation>携带物品</translation>
    </message>
    <message>
        <source>It holds one of these.</source>
        <translation>它会携带其中之一。</translation>
    </message>
    <message>
        <source>Item with a chance</source>
        <translation>带概率的物品</translation>
    </message>
    <message>
        <source>Of holding it.</source>
        <translation>携带该物品的概率。</translation>
    </message>
    <message>
        <source>Members of the herd</source>
        <translation>群体成员</translation>
    </message>
    <message>
        <source>How many spawn together at most.</source>
        <translation>最多一起生成多少只。</translation>
    </message>
    <message>
        <source>Spawn preset</source>
        <translation>生成预设</translation>
    </message>
    <message>
        <source>Against a spawn&apos;s own</source>
        <translation>与生成项冲突时</translation>
    </message>
    <message>
        <source>What happens where the spawn has the same condition.</source>
        <translation>生成项自身也有同一条件时如何处理。</translation>
    </message>
    <message>
        <source>Join the lists</source>
        <translation>合并列表</translation>
    </message>
    <message>
        <source>The spawn wins</source>
        <translation>以生成项为准</translation>
    </message>
    <message>
        <source>The preset wins</source>
        <translation>以预设为准</translation>
    </message>
    <message>
        <source>Spawn pool</source>
        <translation>生成池</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Cobblemon 1.6 reads the pool even when this is off.</source>
        <translation>即使关闭，Cobblemon 1.6 仍会读取此生成池。</translation>
    </message>
    <message>
        <source>Wild spawns</source>
        <translation>野外生成</translation>
    </message>
    <message>
        <source>Add spawn</source>
        <translation>添加生成项</translation>
    </message>
    <message>
        <source>Where and when it appears in the wild.</source>
        <translation>它在野外出现的地点和时间。</translation>
    </message>
    <message>
        <source>Spawning</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>of a move</comment>
        <translation>来源</translation>
    </message>
    <message>
        <source>TM</source>
        <translation>招式学习器</translation>
    </message>
    <message>
        <source>Egg</source>
        <translation>蛋招式</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>传授</translation>
    </message>
    <message>
        <source>Form change</source>
        <translation>形态变化</translation>
    </message>
    <message>
        <source>Legacy (1.7)</source>
        <translation>旧世代（1.7）</translation>
    </message>
    <message>
        <source>Special (1.7)</source>
        <translation>特殊（1.7）</translation>
    </message>
    <message>
        <source>Owner&apos;s held item</source>
        <translation>主人的手持物品</translation>
    </message>
    <message>
        <source>Its owner holds an item. Cobblemon 1.7 added this.</source>
        <translation>它的主人手持某件物品。Cobblemon 1.7 新增。</translation>
    </message>
    <message>
        <source>Keys of the description</source>
        <translation>描述的键</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>添加键</translation>
    </message>
    <message>
        <source>From an untrained Pokémon to a fully trained one.</source>
        <translation>从未经训练到完全训练的宝可梦。</translation>
    </message>
    <message>
        <source>Each is from 0 to 100.</source>
        <translation>每项均为 0 到 100。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>耐力</translation>
    </message>
    <message>
        <source>Handles like</source>
        <translation>操控方式</translation>
    </message>
    <message>
        <source>How it answers to its rider. The mod skips one that it does not know.</source>
        <translation>它如何响应骑乘者。模组会跳过不认识的方式。</translation>
    </message>
    <message>
        <source>A way of riding</source>
        <translation>骑乘方式</translation>
    </message>
    <message>
        <source>How it is ridden there.</source>
        <translation>在该环境中如何骑乘它。</translation>
    </message>
    <message>
        <source>Its seats, and the ways in which it is ridden.</source>
        <translation>它的座位和骑乘方式。</translation>
    </message>
    <message>
        <source>Add a seat</source>
        <translation>添加座位</translation>
    </message>
    <message>
        <source>One for each rider.</source>
        <translation>每位骑乘者一个。</translation>
    </message>
    <message>
        <source>A seat</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>Locator</source>
        <translation>定位器</translation>
    </message>
    <message>
        <source>The point of the model that the rider sits on. Without one, the first seat takes seat_1, and so on.</source>
        <translation>骑乘者在模型上所坐的点。未设置时，第一个座位使用 seat_1，依此类推。</translation>
    </message>
    <message>
        <source>Ways of riding</source>
        <translation>骑乘方式</translation>
    </message>
    <message>
        <source>Add a way of riding</source>
        <translation>添加骑乘方式</translation>
    </message>
    <message>
        <source>On land, in water and in the air.</source>
        <translation>陆地、水中和空中。</translation>
    </message>
    <message>
        <source>A horse</source>
        <translation>马</translation>
    </message>
    <message>
        <source>A vehicle</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>A minecart</source>
        <translation>矿车</translation>
    </message>
    <message>
        <source>A boat</source>
        <translation>船</translation>
    </message>
    <message>
        <source>A dolphin</source>
        <translation>海豚</translation>
    </message>
    <message>
        <source>A submarine</source>
        <translation>潜艇</translation>
    </message>
    <message>
        <source>Bursts of speed</source>
        <translation>爆发加速</translation>
    </message>
    <message>
        <source>A bird</source>
        <translation>鸟</translation>
    </message>
    <message>
        <source>A jet</source>
        <translation>喷气机</translation>
    </message>
    <message>
        <source>A glider</source>
        <translation>滑翔机</translation>
    </message>
    <message>
        <source>A hovercraft</source>
        <translation>气垫船</translation>
    </message>
    <message>
        <source>A helicopter</source>
        <translation>直升机</translation>
    </message>
    <message>
        <source>A rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Within “Each of these”, its chance in percent. Within “One of these”, its share against the others.</source>
        <translation>在“逐项判定”中是它的百分比概率；在“抽取一项”中是它相对于其他项的权重。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Add contents</source>
        <translation>添加内容</translation>
    </message>
    <message>
        <source>What it draws from.</source>
        <translation>从中抽取的内容。</translation>
    </message>
    <message>
        <source>What drops</source>
        <translation>掉落内容</translation>
    </message>
    <message>
        <source>How it gives what it holds.</source>
        <translation>它如何给出其中的内容。</translation>
    </message>
    <message>
        <source>An item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>A stack of one item.</source>
        <translation>一堆同种物品。</translation>
    </message>
    <message>
        <source>Each of these</source>
        <translation>逐项判定</translation>
    </message>
    <message>
        <source>Each of its contents drops or not, on its own.</source>
        <translation>其中每一项都单独决定是否掉落。</translation>
    </message>
    <message>
        <source>Fewest rolls</source>
        <translation>最少抽取次数</translation>
    </message>
    <message>
        <source>How often it is drawn from, at least.</source>
        <translation>至少从中抽取多少次。</translation>
    </message>
    <message>
        <source>Most rolls</source>
        <translation>最多抽取次数</translation>
    </message>
    <message>
        <source>How often it is drawn from, at most.</source>
        <translation>至多从中抽取多少次。</translation>
    </message>
    <message>
        <source>One of these</source>
        <translation>抽取一项</translation>
    </message>
    <message>
        <source>Each roll draws one of its contents.</source>
        <translation>每次从其内容中抽取一项。</translation>
    </message>
    <message>
        <source>Another list</source>
        <translation>另一个列表</translation>
    </message>
    <message>
        <source>Whatever that list gives.</source>
        <translation>该列表给出的任何内容。</translation>
    </message>
    <message>
        <source>Drop list</source>
        <translation>掉落列表</translation>
    </message>
    <message>
        <source>The id of a drop list.</source>
        <translation>掉落列表的 ID。</translation>
    </message>
    <message>
        <source>For the chance that nothing drops.</source>
        <translation>用于表示无掉落的概率。</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>群体</translation>
    </message>
    <message>
        <source>“Weighted” for a flock whose sizes have odds of their own.</source>
        <translation>若各群体规模有各自的概率，请使用“Weighted”。</translation>
    </message>
    <message>
        <source>Flock size</source>
        <translation>群体规模</translation>
    </message>
    <message>
        <source>The fewest and the most that appear together.</source>
        <translation>一起出现的最少和最多数量。</translation>
    </message>
    <message>
        <source>Smallest size</source>
        <translation>最小规模</translation>
    </message>
    <message>
        <source>In a weighted flock, the size that the first weight is for.</source>
        <translation>在带权重的群体中，第一个权重对应的规模。</translation>
    </message>
    <message>
        <source>Weight of each size</source>
        <translation>各规模的权重</translation>
    </message>
    <message>
        <source>Add a size</source>
        <translation>添加规模</translation>
    </message>
    <message>
        <source>In a weighted flock, from the smallest size up.</source>
        <translation>用于带权重的群体，从最小规模起依次排列。</translation>
    </message>
    <message>
        <source>Against the other sizes.</source>
        <translation>相对于其他规模。</translation>
    </message>
    <message>
        <source>Grows up to</source>
        <translation>规模上限</translation>
    </message>
    <message>
        <source>How large it gets as others join.</source>
        <translation>随着其他个体加入，它最大能有多大。</translation>
    </message>
    <message>
        <source>May not join</source>
        <translation>禁止加入</translation>
    </message>
    <message>
        <source>Add a role</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>The roles that it keeps out.</source>
        <translation>它不接纳的角色。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>The id of a role.</source>
        <translation>角色的 ID。</translation>
    </message>
    <message>
        <source>Fit to node</source>
        <translation>适配节点</translation>
    </message>
    <message>
        <source>Moves and sizes the box to fit a node of the model.</source>
        <translation>移动并缩放此箱，使其贴合模型的某个节点。</translation>
    </message>
    <message>
        <source>At 0.25, the icon is two blocks high.</source>
        <translation>为 0.25 时，图标的高度相当于两格。</translation>
    </message>
    <message>
        <source>Across and up, in 64ths of a block.</source>
        <translation>横向和向上，以 1/64 格计。</translation>
    </message>
    <message>
        <source>The role that it takes its behaviour from. Settings that another template lacks are taken away.</source>
        <translation>它从哪个角色获得行为。换用的模板所没有的设置会被移除。</translation>
    </message>
    <message>
        <source>The model definition that it looks like.</source>
        <translation>决定其外观的模型定义。</translation>
    </message>
    <message>
        <source>What players see, in English.</source>
        <translation>玩家看到的英文文本。</translation>
    </message>
    <message>
        <source>The damage that it takes to kill it. A player has 100.</source>
        <translation>杀死它所需的伤害。玩家为 100。</translation>
    </message>
    <message>
        <source>blocks/s</source>
        <translation>格/秒</translation>
    </message>
    <message>
        <source>Its top speed, as when it flees or gives chase.</source>
        <translation>它的最高速度，如逃跑或追赶时。</translation>
    </message>
    <message>
        <source>a blow</source>
        <translation>每击</translation>
    </message>
    <message>
        <source>What its melee attack deals. A player has 100 health.</source>
        <translation>它的近战攻击造成的伤害。玩家的生命值为 100。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Wanders within</source>
        <translation>游荡范围</translation>
    </message>
    <message>
        <source>How far it strolls from its home.</source>
        <translation>它会在离家多远的范围内闲逛。</translation>
    </message>
    <message>
        <source>Turns back at</source>
        <translation>折返距离</translation>
    </message>
    <message>
        <source>How far it goes from its home before it returns.</source>
        <translation>它离家多远后会返回。</translation>
    </message>
    <message>
        <source>Sees as far as</source>
        <translation>视觉距离</translation>
    </message>
    <message>
        <source>How far away it sees others.</source>
        <translation>它能看到多远的对象。</translation>
    </message>
    <message>
        <source>How wide it sees.</source>
        <translation>它的视野有多宽。</translation>
    </message>
    <message>
        <source>Hears as far as</source>
        <translation>听觉距离</translation>
    </message>
    <message>
        <source>How far away it hears others.</source>
        <translation>它能听到多远的对象。</translation>
    </message>
    <message>
        <source>Stays alert within</source>
        <translation>警戒范围</translation>
    </message>
    <message>
        <source>How far it keeps track of what it has noticed.</source>
        <translation>它会在多远的范围内持续留意已发现的对象。</translation>
    </message>
    <message>
        <source>Climbs up to</source>
        <translation>攀爬高度</translation>
    </message>
    <message>
        <source>The highest step that it takes.</source>
        <translation>它能登上的最高台阶。</translation>
    </message>
    <message>
        <source>Runs from</source>
        <translation>奔跑阈值</translation>
    </message>
    <message>
        <source>The share of its top speed from which it runs.</source>
        <translation>达到最高速度的多大比例时开始奔跑。</translation>
    </message>
    <message>
        <source>Flies at least</source>
        <translation>最低飞行高度</translation>
    </message>
    <message>
        <source>Above the ground.</source>
        <translation>距地面的高度。</translation>
    </message>
    <message>
        <source>Flies at most</source>
        <translation>最高飞行高度</translation>
    </message>
    <message>
        <source>It spawns only where it can breathe.</source>
        <translation>它只在能呼吸的地方生成。</translation>
    </message>
    <message>
        <source>Timid</source>
        <translation>胆小</translation>
    </message>
    <message>
        <source>It is quicker to flee.</source>
        <translation>它更容易逃跑。</translation>
    </message>
    <message>
        <source>Attacks when startled</source>
        <translation>受惊时攻击</translation>
    </message>
    <message>
        <source>It needs an attack for that.</source>
        <translation>为此它需要有攻击方式。</translation>
    </message>
    <message>
        <source>Flees unless threatened</source>
        <translation>未受威胁则逃跑</translation>
    </message>
    <message>
        <source>It avoids a fight that it was not forced into.</source>
        <translation>除非迫不得已，它会避免战斗。</translation>
    </message>
    <message>
        <source>Always sleeps at night</source>
        <translation>夜晚总是睡觉</translation>
    </message>
    <message>
        <source>It lies down when night falls.</source>
        <translation>入夜后它会躺下。</translation>
    </message>
    <message>
        <source>Attacks from</source>
        <translation>攻击距离</translation>
    </message>
    <message>
        <source>How near it has to be to strike.</source>
        <translation>它要靠多近才能攻击。</translation>
    </message>
    <message>
        <source>The id of the root interaction that it attacks with.</source>
        <translation>它攻击时所用的根交互的 ID。</translation>
    </message>
    <message>
        <source>Attitude group</source>
        <translation>态度组</translation>
    </message>
    <message>
        <source>Says how it sees each group of NPCs.</source>
        <translation>决定它如何看待各个 NPC 组。</translation>
    </message>
    <message>
        <source>Herds with</source>
        <translation>群居对象</translation>
    </message>
    <message>
        <source>The roles in its flock. That is usually its own.</source>
        <translation>它的群体中的角色。通常是它自己的角色。</translation>
    </message>
    <message>
        <source>Grazes on</source>
        <translation>吃草方块</translation>
    </message>
    <message>
        <source>A set of blocks.</source>
        <translation>一个方块集。</translation>
    </message>
    <message>
        <source>Feeds at</source>
        <translation>进食方块</translation>
    </message>
    <message>
        <source>Is a memory</source>
        <translation>属于记忆</translation>
    </message>
    <message>
        <source>Players can collect it among their Memories.</source>
        <translation>玩家可以将它收集到“记忆”中。</translation>
    </message>
    <message>
        <source>Memories category</source>
        <translation>记忆类别</translation>
    </message>
    <message>
        <source>Where the Memories list it.</source>
        <translation>它在“记忆”中列于何处。</translation>
    </message>
    <message>
        <source>Key of its name</source>
        <translation>名称的键</translation>
    </message>
    <message>
        <source>The key of its name in the language files, after the name of the file.</source>
        <translation>它的名称在语言文件中的键，前面加上文件名。</translation>
    </message>
    <message>
        <source>Its own parameters</source>
        <translation>它自己的参数</translation>
    </message>
    <message>
        <source>Only its instructions act on this.</source>
        <translation>只有它的指令会使用此项。</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>敌对</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>友好</translation>
    </message>
    <message>
        <source>Ignores them</source>
        <translation>无视</translation>
    </message>
    <message>
        <source>Reveres them</source>
        <translation>崇敬</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>添加参数</translation>
    </message>
    <message>
        <source>The values that this file&apos;s expressions read, and that its variants can change.</source>
        <translation>此文件的表达式所读取的值，其变种可以更改。</translation>
    </message>
    <message>
        <source>A text, a number, true or false, or a list of one of those.</source>
        <translation>文本、数字、true 或 false，或其中一种的列表。</translation>
    </message>
    <message>
        <source>What those who make a variant read about it.</source>
        <translation>给变种制作者看的说明。</translation>
    </message>
    <message>
        <source>A list holds</source>
        <translation>列表元素类型</translation>
    </message>
    <message>
        <source>Needed where the default is an empty list.</source>
        <translation>默认值为空列表时需要此项。</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>True and false</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>No variant may change it.</source>
        <translation>任何变种都不能更改它。</translation>
    </message>
    <message>
        <source>Ways of moving</source>
        <translation>移动方式</translation>
    </message>
    <message>
        <source>Add a way of moving</source>
        <translation>添加移动方式</translation>
    </message>
    <message>
        <source>They also decide where it can spawn.</source>
        <translation>它们也决定它能在哪里生成。</translation>
    </message>
    <message>
        <source>Way of moving</source>
        <translation>移动方式</translation>
    </message>
    <message>
        <source>A plugin may add others.</source>
        <translation>插件可以添加其他方式。</translation>
    </message>
    <message>
        <source>It needs solid ground outside water.</source>
        <translation>它需要水以外的坚实地面。</translation>
    </message>
    <message>
        <source>Its top speed.</source>
        <translation>它的最高速度。</translation>
    </message>
    <message>
        <source>How quickly it gets up to speed.</source>
        <translation>它加速有多快。</translation>
    </message>
    <message>
        <source>Drops down up to</source>
        <translation>最大下落高度</translation>
    </message>
    <message>
        <source>The deepest fall that it takes.</source>
        <translation>它愿意跳下的最大落差。</translation>
    </message>
    <message>
        <source>It needs open air.</source>
        <translation>它需要开阔的空中。</translation>
    </message>
    <message>
        <source>It needs water.</source>
        <translation>它需要水。</translation>
    </message>
    <message>
        <source>Toward players</source>
        <translation>对玩家</translation>
    </message>
    <message>
        <source>Toward other NPCs</source>
        <translation>对其他 NPC</translation>
    </message>
    <message>
        <source>Nothing harms it.</source>
        <translation>任何东西都伤不了它。</translation>
    </message>
    <message>
        <source>Knockback taken</source>
        <translation>受到的击退</translation>
    </message>
    <message>
        <source>How far a blow throws it.</source>
        <translation>一击会将它击退多远。</translation>
    </message>
    <message>
        <source>Followers</source>
        <translation>跟随者</translation>
    </message>
    <message>
        <source>The roles that spawn with it.</source>
        <translation>与它一起生成的角色。</translation>
    </message>
    <message>
        <source>May join its flock</source>
        <translation>可加入其群体</translation>
    </message>
    <message>
        <source>The roles that it herds with.</source>
        <translation>与它群居的角色。</translation>
    </message>
    <message>
        <source>First state</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>A State sensor has to test any other than “start”.</source>
        <translation>除“start”以外的状态都必须由 State 感应器检测。</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>The first whose sensor matches runs.</source>
        <translation>运行第一条感应器匹配的指令。</translation>
    </message>
    <message>
        <source>What sort of file this is.</source>
        <translation>这是哪种文件。</translation>
    </message>
    <message>
        <source>Variant of a template</source>
        <translation>模板的变种</translation>
    </message>
    <message>
        <source>The role that it takes its behaviour from.</source>
        <translation>它从哪个角色获得行为。</translation>
    </message>
    <message>
        <source>Whole role</source>
        <translation>完整角色</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>h</source>
        <translation>时</translation>
    </message>
    <message>
        <source>There are five. 0 is the full moon, and 4 the new.</source>
        <translation>共有五种。0 为满月，4 为新月。</translation>
    </message>
    <message>
        <source>From 0, which is dark, to 100.</source>
        <translation>从 0（黑暗）到 100。</translation>
    </message>
    <message>
        <source>World spawn</source>
        <translation>世界生成项</translation>
    </message>
    <message>
        <source>The world spawn whose values apply wherever this one has none.</source>
        <translation>此项未设置的值取自哪个世界生成项。</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Add an environment</source>
        <translation>添加环境</translation>
    </message>
    <message>
        <source>The parts of the world in which it appears.</source>
        <translation>它在世界的哪些部分出现。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>A part of the world, such as the forests of zone 1.</source>
        <translation>世界的一部分，例如区域 1 的森林。</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>When it appears. The hours may run through midnight: 19 to 5 is the night.</source>
        <translation>它出现的时间。时段可以跨越午夜：19 到 5 即为夜晚。</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>What appears there.</source>
        <translation>那里会出现什么。</translation>
    </message>
    <message>
        <source>The id of a role, not of a model.</source>
        <translation>角色的 ID，而不是模型的 ID。</translation>
    </message>
    <message>
        <source>Against the other creatures of the environment. The game&apos;s own have from 2 to 20.</source>
        <translation>相对于该环境中的其他生物。游戏自带的在 2 到 20 之间。</translation>
    </message>
    <message>
        <source>How many appear together. Without a flock, it comes alone.</source>
        <translation>一起出现多少只。没有群体时单独出现。</translation>
    </message>
    <message>
        <source>The id of a flock, such as Group_Small.</source>
        <translation>群体的 ID，例如 Group_Small。</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>按规模</translation>
    </message>
    <message>
        <source>A flock that is written out here.</source>
        <translation>直接写在此处的群体。</translation>
    </message>
    <message>
        <source>On the blocks</source>
        <translation>所在方块</translation>
    </message>
    <message>
        <source>A set of blocks, such as Soil or Sand. Flyers use Birds. Without one, any block will do.</source>
        <translation>一个方块集，例如 Soil 或 Sand。飞行生物使用 Birds。未设置时任何方块均可。</translation>
    </message>
    <message>
        <source>Or in the fluid</source>
        <translation>或所在流体</translation>
    </message>
    <message>
        <source>Water, for a swimmer.</source>
        <translation>水生生物使用 Water。</translation>
    </message>
    <message>
        <source>Hours follow the sun</source>
        <translation>时段跟随太阳</translation>
    </message>
    <message>
        <source>6 then means sunrise and 18 sunset, whatever the length of the day.</source>
        <translation>此时无论白天多长，6 都表示日出，18 都表示日落。</translation>
    </message>
    <message>
        <source>Weight in each moon phase</source>
        <translation>各月相的权重</translation>
    </message>
    <message>
        <source>Add a phase</source>
        <translation>添加月相</translation>
    </message>
    <message>
        <source>A factor for each phase, from the full moon on.</source>
        <translation>每个月相一个系数，从满月开始。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Multiplies the weight.</source>
        <translation>与权重相乘。</translation>
    </message>
    <message>
        <source>How bright the place has to be.</source>
        <translation>该地点需要多亮。</translation>
    </message>
    <message>
        <source>All light</source>
        <translation>全部光照</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>阳光</translation>
    </message>
    <message>
        <source>Red light</source>
        <translation>红光</translation>
    </message>
    <message>
        <source>Green light</source>
        <translation>绿光</translation>
    </message>
    <message>
        <source>Blue light</source>
        <translation>蓝光</translation>
    </message>
    <message>
        <source>Vanishing</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>When those that have appeared go away again.</source>
        <translation>已出现的生物何时再消失。</translation>
    </message>
    <message>
        <source>When it vanishes. The hours may run through midnight.</source>
        <translation>它消失的时间。时段可以跨越午夜。</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>模型文件</translation>
    </message>
    <message>
        <source>Importing a .blockymodel copies it into the pack, with the texture and the animations beside it.</source>
        <translation>导入 .blockymodel 会将它连同旁边的纹理和动画一起复制到包中。</translation>
    </message>
    <message>
        <source>Import animations</source>
        <translation>导入动画</translation>
    </message>
    <message>
        <source>Copies .blockyanim files from disk into the pack, and gives each the state that it is named after.</source>
        <translation>将磁盘上的 .blockyanim 文件复制到包中，并按文件名分配给相应的状态。</translation>
    </message>
    <message>
        <source>Import a folder of animations</source>
        <translation>导入动画文件夹</translation>
    </message>
    <message>
        <source>Copies every .blockyanim under a folder on disk into the pack, and gives each the state that it is named after.</source>
        <translation>将磁盘上某文件夹下的所有 .blockyanim 复制到包中，并按文件名分配给相应的状态。</translation>
    </message>
    <message>
        <source>Import attachments</source>
        <translation>导入附件</translation>
    </message>
    <message>
        <source>Copies .blockymodel files from disk into the pack, each with the picture beside it, for it to wear.</source>
        <translation>将磁盘上的 .blockymodel 文件连同各自旁边的图片复制到包中，供它穿戴。</translation>
    </message>
    <message>
        <source>Import options for a slot</source>
        <translation>导入槽位选项</translation>
    </message>
    <message>
        <source>Copies .blockymodel files from disk into the pack, as the options of a slot that is named after their folder.</source>
        <translation>将磁盘上的 .blockymodel 文件复制到包中，作为以其文件夹命名的槽位的选项。</translation>
    </message>
    <message>
        <source>Add a box on a node</source>
        <translation>在节点上添加碰撞箱</translation>
    </message>
    <message>
        <source>Adds a detail box that fits a node of the model.</source>
        <translation>添加一个贴合模型某节点的精细碰撞箱。</translation>
    </message>
    <message>
        <source>Further roles</source>
        <translation>更多角色</translation>
    </message>
    <message>
        <source>A role is what the game spawns. Several may share one look.</source>
        <translation>游戏生成的是角色。多个角色可以共用一种外观。</translation>
    </message>
    <message>
        <source>Grazer</source>
        <translation>食草动物</translation>
    </message>
    <message>
        <source>Walks, grazes, sleeps at night and flees.</source>
        <translation>会行走、吃草、在夜晚睡觉和逃跑。</translation>
    </message>
    <message>
        <source>Predator</source>
        <translation>掠食者</translation>
    </message>
    <message>
        <source>Walks, threatens, chases and attacks.</source>
        <translation>会行走、威吓、追赶和攻击。</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鸟</translation>
    </message>
    <message>
        <source>Flies and flees, and never lands.</source>
        <translation>会飞行和逃跑，从不降落。</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Swims and flees.</source>
        <translation>会游泳和逃跑。</translation>
    </message>
    <message>
        <source>Shark</source>
        <translation>鲨鱼</translation>
    </message>
    <message>
        <source>Swims and attacks players.</source>
        <translation>会游泳并攻击玩家。</translation>
    </message>
    <message>
        <source>The items in its drop list, which is made when the first is added.</source>
        <translation>其掉落列表中的物品。添加第一件物品时会创建该列表。</translation>
    </message>
    <message>
        <source>Whatever that list gives is dropped.</source>
        <translation>掉落该列表给出的任何内容。</translation>
    </message>
    <message>
        <source>It is one of a choice, and this is its share against the others.</source>
        <translation>它是备选项之一，这是它相对于其他项的权重。</translation>
    </message>
    <message>
        <source>Profile</source>
        <comment>picture in the summary</comment>
        <translation>全身像</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Against the other members.</source>
        <translation>相对于其他成员。</translation>
    </message>
    <message>
        <source>How many of these a herd can have.</source>
        <translation>一个群体中最多可以有几只。</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>担任首领</translation>
    </message>
    <message>
        <source>The others follow it.</source>
        <translation>其他成员会跟随它。</translation>
    </message>
    <message>
        <source>Such as 5-30. Without it, those of the herd.</source>
        <translation>例如 5-30。不填则使用群体的等级。</translation>
    </message>
    <message>
        <source>What it leaves when it faints, in place of the species&apos; drops.</source>
        <translation>它倒下时留下的东西，取代该物种的掉落物。</translation>
    </message>
    <message>
        <source>Add member</source>
        <translation>添加成员</translation>
    </message>
    <message>
        <source>The herd is drawn from these.</source>
        <translation>群体从这些成员中抽取。</translation>
    </message>
    <message>
        <source>The borders of the box, in blocks.</source>
        <translation>区域的边界，以方块计。</translation>
    </message>
    <message>
        <source>The lower border.</source>
        <translation>下边界。</translation>
    </message>
    <message>
        <source>The upper border.</source>
        <translation>上边界。</translation>
    </message>
    <message>
        <source>What it leaves on evolving.</source>
        <translation>它进化时留下的东西。</translation>
    </message>
    <message>
        <source>A potion&apos;s effect, or one that the mod knows by name.</source>
        <translation>药水效果，或模组按名称识别的效果。</translation>
    </message>
    <message>
        <source>Such as minecraft:slow_falling.</source>
        <translation>例如 minecraft:slow_falling。</translation>
    </message>
    <message>
        <source>0 is level I.</source>
        <translation>0 表示 I 级。</translation>
    </message>
    <message>
        <source>Faint particles</source>
        <translation>淡化粒子</translation>
    </message>
    <message>
        <source>Like those of a beacon&apos;s effect.</source>
        <translation>与信标效果的粒子相同。</translation>
    </message>
    <message>
        <source>Shows particles</source>
        <translation>显示粒子</translation>
    </message>
    <message>
        <source>Around its owner.</source>
        <translation>在它的主人周围。</translation>
    </message>
    <message>
        <source>Shows an icon</source>
        <translation>显示图标</translation>
    </message>
    <message>
        <source>In the corner of the screen.</source>
        <translation>位于屏幕角落。</translation>
    </message>
    <message>
        <source>Such as slow_fall.</source>
        <translation>例如 slow_fall。</translation>
    </message>
</context>
<context>
    <name>bestiary::AnimationBar</name>
    <message>
        <source>Animation warnings</source>
        <translation>动画警告</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>静止姿势</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 秒</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Controller state: %1</source>
        <translation>控制器状态：%1</translation>
    </message>
    <message>
        <source>No clip plays</source>
        <translation>没有片段在播放</translation>
    </message>
    <message>
        <source>Playing: %1</source>
        <translation>正在播放：%1</translation>
    </message>
    <message>
        <source>Sound “%1” at %2 s</source>
        <translation>音效“%1”，位于 %2 秒</translation>
    </message>
</context>
<context>
    <name>bestiary::AuthoringCommands</name>
    <message>
        <source>The pack cannot be created there.</source>
        <translation>无法在该位置创建包。</translation>
    </message>
    <message>
        <source>Choose the pack&apos;s other half</source>
        <translation>选择包的另一半</translation>
    </message>
    <message>
        <source>These folders cannot be paired.</source>
        <translation>这些文件夹无法配对。</translation>
    </message>
    <message>
        <source>%1 does not look like half of a pack. Pair with it anyway?</source>
        <translation>%1 看起来不是包的另一半。仍要与其配对吗？</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>In the pack</source>
        <translation>目标包</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
</context>
<context>
    <name>bestiary::Autosave</name>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation>如果程序崩溃，未保存的编辑将会丢失。%1</translation>
    </message>
    <message>
        <source>Unsaved edits from an earlier run cannot be restored.</source>
        <translation>无法恢复上次运行时未保存的编辑。</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1（已删除）</translation>
    </message>
    <message>
        <source>The edits cannot be put back where they were.</source>
        <translation>无法将这些编辑恢复到原处。</translation>
    </message>
</context>
<context>
    <name>bestiary::BoolInput</name>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
</context>
<context>
    <name>bestiary::BranchEditor</name>
    <message>
        <source>Entry %1</source>
        <translation>第 %1 项</translation>
    </message>
    <message>
        <source>This has no settings.</source>
        <translation>此项没有可用的设置。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Type the new name</source>
        <translation>输入新名称</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>创建副本…</translation>
    </message>
    <message>
        <source>Type a name for the copy</source>
        <translation>输入副本的名称</translation>
    </message>
    <message>
        <source>Usual form</source>
        <translation>常规形式</translation>
    </message>
</context>
<context>
    <name>bestiary::BulkEditDialog</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>设为</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>旧值</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>arithmetic</comment>
        <translation>加上</translation>
    </message>
</context>
<context>
    <name>bestiary::CastBar</name>
    <message>
        <source>+ Add creature</source>
        <translation>+ 添加生物</translation>
    </message>
    <message>
        <source>Add creature</source>
        <translation>添加生物</translation>
    </message>
    <message>
        <source>Show it in the form</source>
        <translation>在表单中显示</translation>
    </message>
    <message>
        <source>%1, %2 in the pen</source>
        <translation>%1，围栏中有 %2 只</translation>
    </message>
    <message>
        <source>One %1 fewer</source>
        <translation>减少一只 %1</translation>
    </message>
    <message>
        <source>Take %1 out</source>
        <translation>移出 %1</translation>
    </message>
    <message>
        <source>One more %1</source>
        <translation>增加一只 %1</translation>
    </message>
    <message>
        <source>Add a creature to the pen</source>
        <translation>向围栏中添加生物</translation>
    </message>
</context>
<context>
    <name>bestiary::ChangeList</name>
    <message>
        <source>What will change</source>
        <translation>将要进行的更改</translation>
    </message>
</context>
<context>
    <name>bestiary::ChecklistView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>And %n more creature(s).</source>
        <translation>
            <numerusform>另有 %n 个生物。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every creature is ready.</source>
        <translation>所有生物都已就绪。</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>可以游玩</translation>
    </message>
    <message>
        <source>Show the error</source>
        <translation>显示错误</translation>
    </message>
</context>
<context>
    <name>bestiary::ChoiceControls</name>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Random parts</source>
        <translation>随机部件</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>重新随机</translation>
    </message>
    <message>
        <source>Draws the random parts anew, with the game&apos;s odds</source>
        <translation>按游戏中的概率重新抽取随机部件</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>bestiary::ChoiceInput</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Another mod&apos;s…</source>
        <translation>来自其他模组…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Type its id, such as othermod:name</source>
        <translation>输入其 ID，例如 othermod:name</translation>
    </message>
</context>
<context>
    <name>bestiary::CollectionEditor</name>
    <message>
        <source>Type a name</source>
        <translation>输入名称</translation>
    </message>
    <message>
        <source>Search, or type an id</source>
        <translation>搜索或输入 ID</translation>
    </message>
</context>
<context>
    <name>bestiary::ConditionsBar</name>
    <message>
        <source>Biome</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Length of the trial</source>
        <translation>试验时长</translation>
    </message>
    <message>
        <source>Start hungry</source>
        <translation>开局饥饿</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>Hunters are hungry at once, instead of after many minutes.</source>
        <translation>捕猎者一开始就处于饥饿状态，无需等待许多分钟。</translation>
    </message>
    <message>
        <source>Plant trees for those that feed on leaves.</source>
        <translation>为吃树叶的生物种树。</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>围栏</translation>
    </message>
    <message>
        <source>Width of the pen</source>
        <translation>围栏宽度</translation>
    </message>
    <message>
        <source>Length of the pen</source>
        <translation>围栏长度</translation>
    </message>
    <message>
        <source>No player</source>
        <translation>无玩家</translation>
    </message>
    <message>
        <source>Player stands</source>
        <translation>玩家站立</translation>
    </message>
    <message>
        <source>Player runs</source>
        <translation>玩家逃跑</translation>
    </message>
    <message>
        <source>Armed, stands</source>
        <translation>持武器站立</translation>
    </message>
    <message>
        <source>Armed, runs</source>
        <translation>持武器逃跑</translation>
    </message>
    <message>
        <source>Drop a player in. They wear no armour, and never strike back.</source>
        <translation>放入一名玩家。玩家不穿盔甲，也从不还击。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1，从 %2 到 %3</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>换一个种子</translation>
    </message>
</context>
<context>
    <name>bestiary::ConflictDialog</name>
    <message>
        <source>on disk</source>
        <translation>磁盘版本</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的版本</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Changed by another program</source>
        <translation>已被其他程序更改</translation>
    </message>
    <message>
        <source>Another program has deleted or locked %1, which you have changed.</source>
        <translation>你修改过的 %1 已被其他程序删除或锁定。</translation>
    </message>
    <message>
        <source>Another program has changed %1, which you have deleted.</source>
        <translation>你已删除的 %1 被其他程序更改了。</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you began editing it.</source>
        <translation>在你开始编辑后，其他程序更改了 %1。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. It has %1 bytes on disk, and yours has %2.</source>
        <translation>它不是 UTF-8 文本。磁盘版本为 %1 字节，你的版本为 %2 字节。</translation>
    </message>
    <message>
        <source>The two differ only in line endings or encoding.</source>
        <translation>两者仅换行符或编码不同。</translation>
    </message>
    <message>
        <source>Saving replaces what is on disk.</source>
        <translation>保存将替换磁盘上的内容。</translation>
    </message>
    <message>
        <source>Load its version</source>
        <translation>加载磁盘版本</translation>
    </message>
    <message>
        <source>Drop my version</source>
        <translation>放弃我的版本</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除它</translation>
    </message>
    <message>
        <source>Keep the file</source>
        <translation>保留文件</translation>
    </message>
    <message>
        <source>What is on disk stays as it is.</source>
        <translation>磁盘上的内容保持不变。</translation>
    </message>
</context>
<context>
    <name>bestiary::ConvertDialog</name>
    <message>
        <source>Findings</source>
        <translation>转换结果</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>转换为 %1</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Open it afterwards</source>
        <translation>完成后打开</translation>
    </message>
    <message>
        <source>Pack folder</source>
        <translation>包文件夹</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>正在转换…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Nothing was converted.</source>
        <translation>未转换任何内容。</translation>
    </message>
    <message>
        <source>They were changed by hand, or were not converted from this creature. Replacing them cannot be undone.</source>
        <translation>它们被手动修改过，或并非由此生物转换而来。替换后无法撤销。</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>要替换这些文件吗？</translation>
    </message>
</context>
<context>
    <name>bestiary::CreatureDialog</name>
    <message>
        <source>Moves %1 to %2</source>
        <translation>将 %1 移至 %2</translation>
    </message>
    <message>
        <source>Changes %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Creates %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>New creature</source>
        <translation>新建生物</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Drop a model here (%1), or add one later</source>
        <translation>将模型（%1）拖到此处，或稍后添加</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>模型自带</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>In the pack</source>
        <translation>目标包</translation>
    </message>
    <message>
        <source>Rename creature</source>
        <translation>重命名生物</translation>
    </message>
    <message>
        <source>Duplicate creature</source>
        <translation>创建生物副本</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>New pack, or another game…</source>
        <translation>新建包或换一个游戏…</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>New variant</source>
        <translation>新建变种</translation>
    </message>
    <message>
        <source>The parent&apos;s, or choose another skin</source>
        <translation>沿用父级的皮肤，或另选一个</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>修改对象</translation>
    </message>
</context>
<context>
    <name>bestiary::CreatureModel</name>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Overridden in %1</source>
        <translation>已在 %1 中覆盖</translation>
    </message>
    <message>
        <source>%1 (library)</source>
        <translation>%1（库）</translation>
    </message>
    <message>
        <source>The library does not set this.</source>
        <translation>库中未设置此项。</translation>
    </message>
    <message>
        <source>In the library: %1</source>
        <translation>库中：%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>已被覆盖</translation>
    </message>
</context>
<context>
    <name>bestiary::CreatureTable</name>
    <message>
        <source>Table of creatures</source>
        <translation>生物表格</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <source>Add column…</source>
        <translation>添加列…</translation>
    </message>
    <message>
        <source>Right-click a heading to take its column away.</source>
        <translation>右键单击列标题可移除该列。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copies the selection, or else the whole table, for a spreadsheet.</source>
        <translation>复制所选内容（未选择时复制整个表格），以便粘贴到电子表格。</translation>
    </message>
    <message>
        <source>Search the fields</source>
        <translation>搜索字段</translation>
    </message>
    <message>
        <source>Sort ascending</source>
        <translation>升序排列</translation>
    </message>
    <message>
        <source>Sort descending</source>
        <translation>降序排列</translation>
    </message>
    <message>
        <source>Remove this column</source>
        <translation>移除此列</translation>
    </message>
    <message>
        <source>An edit of a read-only creature overrides it in</source>
        <translation>编辑只读生物时，将其覆盖到</translation>
    </message>
    <message>
        <source>The pack for overrides</source>
        <translation>存放覆盖的包</translation>
    </message>
    <message>
        <source>Copies their files into that pack as they are.</source>
        <translation>将它们的文件原样复制到该包中。</translation>
    </message>
    <message>
        <source>Packs: %1 of %2</source>
        <translation>包：%1 / %2</translation>
    </message>
    <message>
        <source>a new pack</source>
        <translation>新的包</translation>
    </message>
    <message>
        <source>%1 (library)</source>
        <translation>%1（库）</translation>
    </message>
    <message>
        <source>Worked out</source>
        <translation>计算值</translation>
    </message>
    <message>
        <source>Use the library&apos;s value</source>
        <translation>使用库中的值</translation>
    </message>
    <message>
        <source>Duplicate into my pack…</source>
        <translation>在我的包中创建副本…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>创建副本…</translation>
    </message>
</context>
<context>
    <name>bestiary::DeleteDialog</name>
    <message>
        <source>Delete creature</source>
        <translation>删除生物</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>要删除 %1 吗？</translation>
    </message>
    <message>
        <source>Files that nothing else uses</source>
        <translation>别处未使用的文件</translation>
    </message>
    <message>
        <source>The files go when you save, and Undo brings them back.</source>
        <translation>这些文件会在保存时删除，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Deletes %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Changes %1</source>
        <translation>更改 %1</translation>
    </message>
</context>
<context>
    <name>bestiary::DrawingArea</name>
    <message>
        <source>Editing, checking, saving and exporting all work without it.</source>
        <translation>即使没有它，也能正常编辑、检查、保存和导出。</translation>
    </message>
</context>
<context>
    <name>bestiary::EditorPage</name>
    <message>
        <source>Choose a creature on the left, or make one.</source>
        <translation>在左侧选择一个生物，或新建一个。</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>打开的文件</translation>
    </message>
    <message>
        <source>%1 (library)</source>
        <translation>%1（库）</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
</context>
<context>
    <name>bestiary::EventsPane</name>
    <message>
        <source>Event graph</source>
        <translation>事件图</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Shows what fires each event, and what that adds and removes (%1)</source>
        <translation>显示各事件由什么触发，以及它添加和移除什么（%1）</translation>
    </message>
</context>
<context>
    <name>bestiary::ExportDialog</name>
    <message>
        <source>Export pack</source>
        <translation>导出包</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Put %1 in %2.</source>
        <translation>请将 %1 放入 %2。</translation>
    </message>
    <message>
        <source>Show folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>包</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未包含</translation>
    </message>
</context>
<context>
    <name>bestiary::FieldButtons</name>
    <message>
        <source>Move or duplicate</source>
        <translation>移动或创建副本</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Clear, so that nothing is inherited</source>
        <translation>清空，不继承任何内容</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Go back to the inherited one</source>
        <translation>恢复为继承值</translation>
    </message>
    <message>
        <source>Leave it out, so that it is inherited or the default</source>
        <translation>省略此项，使用继承值或默认值</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>重置为默认值</translation>
    </message>
</context>
<context>
    <name>bestiary::FileChooser</name>
    <message>
        <source>Open as a form</source>
        <translation>以表单打开</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 (library)</source>
        <translation>%1（库）</translation>
    </message>
</context>
<context>
    <name>bestiary::FileCommands</name>
    <message>
        <source>Open a pack folder</source>
        <translation>打开包文件夹</translation>
    </message>
    <message>
        <source>Open a creature file or an archive</source>
        <translation>打开生物文件或压缩包</translation>
    </message>
    <message>
        <source>The sample pack cannot be unpacked.</source>
        <translation>无法解压示例包。</translation>
    </message>
    <message>
        <source>Reading a library…</source>
        <translation>正在读取库…</translation>
    </message>
    <message>
        <source>This library cannot be read.</source>
        <translation>无法读取此库。</translation>
    </message>
    <message>
        <source>Add a library</source>
        <translation>添加库</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1（已删除）</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Saving failed. Your changes are still here.</source>
        <translation>保存失败。你的更改仍然保留着。</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Choose where a folder with the unsaved files goes</source>
        <translation>选择未保存文件所在文件夹的存放位置</translation>
    </message>
    <message>
        <source>%1 (unsaved files)</source>
        <translation>%1（未保存的文件）</translation>
    </message>
    <message>
        <source>Saving there failed too.</source>
        <translation>保存到该位置也失败了。</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Choose where the copy&apos;s folder goes</source>
        <translation>选择副本文件夹的存放位置</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>No copy was made.</source>
        <translation>未创建副本。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Save these changes before exporting?</source>
        <translation>导出前要保存这些更改吗？</translation>
    </message>
    <message>
        <source>Save and export</source>
        <translation>保存并导出</translation>
    </message>
</context>
<context>
    <name>bestiary::FileEditor</name>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Import a file for %1</source>
        <translation>为 %1 导入文件</translation>
    </message>
    <message>
        <source>none in this pack</source>
        <translation>此包中没有</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>bestiary::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>bestiary::ForecastView</name>
    <message>
        <source>Starts at</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Try other circumstances. These change no file.</source>
        <translation>试试其他情形。这些不会更改任何文件。</translation>
    </message>
</context>
<context>
    <name>bestiary::Form</name>
    <message>
        <source>The form is locked until the JSON parses. See line %1, column %2.</source>
        <translation>JSON 能正常解析之前，表单保持锁定。请查看第 %1 行第 %2 列。</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
</context>
<context>
    <name>bestiary::FormDialog</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>bestiary::GraphPanel</name>
    <message>
        <source>‹ All events</source>
        <translation>‹ 所有事件</translation>
    </message>
    <message>
        <source>Search the events and groups</source>
        <translation>搜索事件和组件组</translation>
    </message>
</context>
<context>
    <name>bestiary::GraphView</name>
    <message>
        <source>Event graph</source>
        <translation>事件图</translation>
    </message>
    <message>
        <source>This group is active now.</source>
        <translation>此组件组当前已激活。</translation>
    </message>
    <message>
        <source>Fire this event (Space)</source>
        <translation>触发此事件（空格）</translation>
    </message>
</context>
<context>
    <name>bestiary::HoursEditor</name>
    <message>
        <source>Drag from the first hour to the last. To the left, that runs through midnight.</source>
        <translation>从起始时刻拖到结束时刻。向左拖动则跨越午夜。</translation>
    </message>
</context>
<context>
    <name>bestiary::ImportPanel</name>
    <message>
        <source>Variants</source>
        <translation>变种</translation>
    </message>
    <message>
        <source>Add textures as variants…</source>
        <translation>添加纹理作为变种…</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未包含</translation>
    </message>
    <message>
        <source>No texture was found, so it is plain grey.</source>
        <translation>未找到纹理，因此显示为纯灰色。</translation>
    </message>
    <message>
        <source>Texture: %1</source>
        <translation>纹理：%1</translation>
    </message>
    <message>
        <source>Add textures as variants</source>
        <translation>添加纹理作为变种</translation>
    </message>
    <message>
        <source>The usual skin</source>
        <translation>常规皮肤</translation>
    </message>
    <message>
        <source>Variant: %1</source>
        <translation>变种：%1</translation>
    </message>
    <message>
        <source>The model shows here once you choose it.</source>
        <translation>选择模型后会显示在这里。</translation>
    </message>
    <message>
        <source>This model cannot be shown.</source>
        <translation>无法显示此模型。</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>正在读取模型…</translation>
    </message>
</context>
<context>
    <name>bestiary::Inspector</name>
    <message>
        <source>Form or JSON</source>
        <translation>表单或 JSON</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Find a field  %1</source>
        <translation>查找字段  %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>This is in a library, so it is read-only.</source>
        <translation>此项位于库中，因此只读。</translation>
    </message>
    <message>
        <source>This pack is an archive, so it is read-only.</source>
        <translation>此包是压缩包，因此只读。</translation>
    </message>
</context>
<context>
    <name>bestiary::InstallDialog</name>
    <message>
        <source>Install to world</source>
        <translation>安装到世界</translation>
    </message>
    <message>
        <source>Save and install</source>
        <translation>保存并安装</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>No worlds were found in the usual launchers&apos; folders.</source>
        <translation>在常见启动器的文件夹中未找到世界。</translation>
    </message>
    <message>
        <source>World folder</source>
        <translation>世界文件夹</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>正在安装…</translation>
    </message>
    <message>
        <source>The pack was not installed.</source>
        <translation>未能安装此包。</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Installed in:</source>
        <translation>已安装到：</translation>
    </message>
    <message>
        <source>In the game, type:</source>
        <translation>在游戏中输入：</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Add this world&apos;s %1 as a library</source>
        <translation>将此世界的 %1 添加为库</translation>
    </message>
    <message>
        <source>Install on save</source>
        <translation>保存时安装</translation>
    </message>
    <message>
        <source>Looking for worlds…</source>
        <translation>正在查找世界…</translation>
    </message>
    <message>
        <source>Installs this pack there again whenever you save it.</source>
        <translation>每次保存此包时都重新安装到该处。</translation>
    </message>
    <message>
        <source>Lets the pack use, and be checked against, the mod&apos;s own creatures and ids.</source>
        <translation>让包可以使用模组自带的生物和 ID，并据此进行检查。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>启动器</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>These look like this pack under an earlier name. Remove them from the game?</source>
        <translation>这些似乎是此包改名前的副本。要从游戏中移除吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>These files may have been edited since they were installed. Replace them, and lose those edits?</source>
        <translation>这些文件在安装后可能被编辑过。要替换它们并丢弃这些编辑吗？</translation>
    </message>
    <message>
        <source>Its old copy was removed from:</source>
        <translation>已从以下位置移除旧副本：</translation>
    </message>
    <message>
        <source>Another pack with the same id is installed here, and the game can have only one of them. Replace it?</source>
        <translation>这里已安装了另一个 ID 相同的包，而游戏只能保留其中一个。要替换它吗？</translation>
    </message>
</context>
<context>
    <name>bestiary::InstallOnSave</name>
    <message>
        <source>Review and install…</source>
        <translation>查看并安装…</translation>
    </message>
    <message>
        <source>Turn off Install on save</source>
        <translation>关闭“保存时安装”</translation>
    </message>
    <message>
        <source>Saved, but not installed. %1</source>
        <translation>已保存，但未安装。%1</translation>
    </message>
    <message>
        <source>Installed %1 in %2.</source>
        <translation>已将 %1 安装到 %2。</translation>
    </message>
    <message>
        <source>%1 was saved but not installed: that would replace edited files or another pack.</source>
        <translation>%1 已保存但未安装：安装会替换编辑过的文件或另一个包。</translation>
    </message>
</context>
<context>
    <name>bestiary::IntervalEditor</name>
    <message>
        <source>Drag along the bar to choose.</source>
        <translation>沿滑条拖动以选择。</translation>
    </message>
</context>
<context>
    <name>bestiary::JsonInput</name>
    <message>
        <source>Edit this in the JSON view.</source>
        <translation>请在 JSON 视图中编辑此项。</translation>
    </message>
</context>
<context>
    <name>bestiary::JsonView</name>
    <message>
        <source>JSON text</source>
        <translation>JSON 文本</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
</context>
<context>
    <name>bestiary::LibraryOffer</name>
    <message>
        <source>Add it as a library</source>
        <translation>添加为库</translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>The game&apos;s %1 is on this computer. It has the templates, models and ids of your build.</source>
        <translation>这台电脑上有游戏的 %1，其中包含你所用版本的模板、模型和 ID。</translation>
    </message>
</context>
<context>
    <name>bestiary::LineInput</name>
    <message>
        <source>required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>bestiary::LineUp</name>
    <message>
        <source>Frame the creatures</source>
        <translation>使所有生物入镜</translation>
    </message>
    <message>
        <source>Line-up</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Hitbox width × height, in blocks</source>
        <translation>碰撞箱宽 × 高，单位为格</translation>
    </message>
    <message>
        <source>There are no creatures to line up.</source>
        <translation>没有可并排对比的生物。</translation>
    </message>
    <message>
        <source>Reading the models…</source>
        <translation>正在读取模型…</translation>
    </message>
</context>
<context>
    <name>bestiary::LineUpPage</name>
    <message>
        <source>Add a creature…</source>
        <translation>添加生物…</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>Or select rows in the table. Double-click a creature to edit it.</source>
        <translation>也可以在表格中选择行。双击生物即可编辑。</translation>
    </message>
    <message>
        <source>Search the creatures</source>
        <translation>搜索生物</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
</context>
<context>
    <name>bestiary::MainWindow</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>See the difference…</source>
        <translation>查看差异…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New &amp;pack…</source>
        <translation>新建包(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Open a pack folder…</source>
        <translation>打开包文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>A data pack, or any folder with packs in it.</source>
        <translation>数据包，或任何含有包的文件夹。</translation>
    </message>
    <message>
        <source>Open a &amp;file or archive…</source>
        <translation>打开文件或压缩包(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>One creature&apos;s JSON, a zip or a mod&apos;s jar.</source>
        <translation>单个生物的 JSON、zip 文件或模组的 jar 文件。</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Add a jar or zip as a &amp;library…</source>
        <translation>将 jar 或 zip 添加为库(&amp;L)…</translation>
    </message>
    <message>
        <source>Add a folder as a li&amp;brary…</source>
        <translation>将文件夹添加为库(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Format %1 files on save</source>
        <translation>保存时格式化 %1 文件</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>&amp;Go to a field, creature or command…</source>
        <translation>转到字段、生物或命令(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Find in the JSON…</source>
        <translation>在 JSON 中查找(&amp;F)…</translation>
    </message>
    <message>
        <source>For&amp;mat the JSON</source>
        <translation>格式化 JSON(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>&amp;Creature</source>
        <translation>生物(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New creature…</source>
        <translation>新建生物(&amp;N)…</translation>
    </message>
    <message>
        <source>From a Blockbench model, or from scratch, in a new pack.</source>
        <translation>在新包中从 Blockbench 模型创建，或从零开始。</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>创建副本(&amp;U)…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>&amp;Override in my pack</source>
        <translation>在我的包中覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Fit to model</source>
        <translation>适配模型(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Update from &amp;model</source>
        <translation>从模型更新(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Load model…</source>
        <translation>加载模型(&amp;L)…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Convert to %1…</source>
        <translation>转换为 %1(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Pack</source>
        <translation>包(&amp;P)</translation>
    </message>
    <message>
        <source>Pack &amp;settings…</source>
        <translation>包设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Pair with its other half…</source>
        <translation>与另一半配对(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Unpair the halves</source>
        <translation>取消配对(&amp;U)</translation>
    </message>
    <message>
        <source>For&amp;mat pack</source>
        <translation>格式化包(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Install to world…</source>
        <translation>安装到世界(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Export pack…</source>
        <translation>导出包(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Save a copy as a &amp;folder…</source>
        <translation>将副本保存为文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Close pack or library</source>
        <translation>关闭包或库(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>Line-&amp;up</source>
        <translation>并排对比(&amp;U)</translation>
    </message>
    <message>
        <source>Show the &amp;form</source>
        <translation>显示表单(&amp;F)</translation>
    </message>
    <message>
        <source>Show the &amp;JSON</source>
        <translation>显示 JSON(&amp;J)</translation>
    </message>
    <message>
        <source>Go to the &amp;creatures</source>
        <translation>转到生物列表(&amp;C)</translation>
    </message>
    <message>
        <source>Go to the &amp;viewport or table</source>
        <translation>转到视口或表格(&amp;V)</translation>
    </message>
    <message>
        <source>Go to the p&amp;roblems</source>
        <translation>转到问题列表(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>跟随系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>跟随系统语言</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>This &amp;game in the manual</source>
        <translation>手册中的当前游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>键盘(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>操作说明(&amp;C)</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作说明</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>许可证(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Bestiary</source>
        <translation>关于 Bestiary(&amp;A)</translation>
    </message>
    <message>
        <source>About Bestiary</source>
        <translation>关于 Bestiary</translation>
    </message>
    <message>
        <source>Bestiary %1
An editor for game creatures.

It is not an official product of any game&apos;s makers.</source>
        <translation>Bestiary %1
游戏生物编辑器。

本软件不是任何游戏厂商的官方产品。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>In the viewport, drag with the left or middle button to orbit and with the right to pan; the wheel zooms and F frames the creature. The number pad has the fixed views.

Drag a handle to resize the hitbox or, where the game lets it be set, to move the eye. Shift turns snapping off, and Esc cancels. Click a part of the model to put the eye there.

In the form, drag a number&apos;s label to scrub it, and empty a field to use its default.

Ctrl+1 to Ctrl+5 move the keyboard between the panes. In the list of problems, Ctrl+Enter applies a fix. Esc leaves the JSON.</source>
        <translation>在视口中，按住左键或中键拖动可旋转，按住右键拖动可平移；滚轮缩放，按 F 使生物居中。数字小键盘可切换固定视角。

拖动控制点可调整碰撞箱；若游戏允许，也可移动眼睛。按住 Shift 关闭吸附，按 Esc 取消。点击模型的某个部位可将眼睛放在该处。

在表单中，拖动数字的标签可调整数值，清空字段则使用默认值。

Ctrl+1 至 Ctrl+5 在各面板间切换键盘焦点。在问题列表中，Ctrl+Enter 应用修复。按 Esc 离开 JSON。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Re&amp;vert creature</source>
        <translation>还原生物(&amp;V)</translation>
    </message>
    <message>
        <source>Install on sa&amp;ve</source>
        <translation>保存时安装(&amp;V)</translation>
    </message>
    <message>
        <source>Open a sa&amp;mple pack</source>
        <translation>打开示例包(&amp;M)</translation>
    </message>
    <message>
        <source>%1 sample: %2</source>
        <translation>%1 示例：%2</translation>
    </message>
    <message>
        <source>New var&amp;iant…</source>
        <translation>新建变种(&amp;I)…</translation>
    </message>
    <message>
        <source>Change with an &amp;addition</source>
        <translation>通过增补修改(&amp;A)</translation>
    </message>
    <message>
        <source>Tr&amp;ial</source>
        <translation>试验(&amp;I)</translation>
    </message>
</context>
<context>
    <name>bestiary::Manual</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>bestiary::MatchupTable</name>
    <message>
        <source>Who beats whom</source>
        <translation>谁胜谁负</translation>
    </message>
    <message>
        <source>Corner of the table</source>
        <translation>表格的角</translation>
    </message>
    <message>
        <source>What each row does about each column, when it is hungry and on open ground. Double-click a cell to put the two in the pen.</source>
        <translation>各行的生物在饥饿且位于开阔地时，会如何对待各列的生物。双击单元格可将两者放入围栏。</translation>
    </message>
    <message>
        <source>Only the first %1 creatures are shown.</source>
        <translation>仅显示前 %1 个生物。</translation>
    </message>
    <message>
        <source>A creature never attacks its own species.</source>
        <translation>生物从不攻击同一物种。</translation>
    </message>
    <message>
        <source>Hunts, catches</source>
        <translation>捕猎，追得上</translation>
    </message>
    <message>
        <source>Hunts, too slow</source>
        <translation>捕猎，追不上</translation>
    </message>
    <message>
        <source>Hunts, cannot reach</source>
        <translation>捕猎，够不着</translation>
    </message>
    <message>
        <source>Flees</source>
        <translation>逃跑</translation>
    </message>
    <message>
        <source>Flees, then fights</source>
        <translation>先逃后战</translation>
    </message>
    <message>
        <source>Flees, is caught</source>
        <translation>逃跑，被追上</translation>
    </message>
    <message>
        <source>Flees, escapes</source>
        <translation>逃跑，能逃脱</translation>
    </message>
    <message>
        <source>Fights back</source>
        <translation>反击</translation>
    </message>
    <message>
        <source>Is prey</source>
        <translation>是猎物</translation>
    </message>
    <message>
        <source>Leaves alone</source>
        <translation>不理会</translation>
    </message>
</context>
<context>
    <name>bestiary::MenuView</name>
    <message>
        <source>The game cuts off what is outside the box.</source>
        <translation>游戏会裁掉框外的部分。</translation>
    </message>
    <message>
        <source>Auto-frame</source>
        <translation>自动取景</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Menu picture</source>
        <translation>菜单图像</translation>
    </message>
    <message>
        <source>The arrow keys move the creature, with Shift they turn it, and + and - zoom. F frames it.</source>
        <translation>方向键移动生物，按住 Shift 时旋转，+ 和 - 缩放。按 F 自动取景。</translation>
    </message>
    <message>
        <source>Centres the creature and fills the box (F)</source>
        <translation>使生物居中并填满方框（F）</translation>
    </message>
    <message>
        <source>Drag or press the arrow keys to move it, and hold Shift to turn it. The wheel, + and - zoom.</source>
        <translation>拖动或按方向键可移动，按住 Shift 可旋转。滚轮、+ 和 - 可缩放。</translation>
    </message>
    <message>
        <source>The picture cannot be changed now.</source>
        <translation>现在无法更改图像。</translation>
    </message>
    <message>
        <source>Render into the pack</source>
        <translation>渲染到包中</translation>
    </message>
    <message>
        <source>Saves what is in the box as the picture that the game shows</source>
        <translation>将框内的内容保存为游戏显示的图片</translation>
    </message>
    <message>
        <source>The arrow keys move the creature, and + and - zoom. F frames it.</source>
        <translation>方向键移动生物，+ 和 - 缩放，按 F 使其居中。</translation>
    </message>
    <message>
        <source>Drag or press the arrow keys to move it. The wheel, + and - zoom.</source>
        <translation>拖动或按方向键可移动它。滚轮、+ 和 - 可缩放。</translation>
    </message>
</context>
<context>
    <name>bestiary::ModelPane</name>
    <message>
        <source>Fit to model</source>
        <translation>适配模型</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Load model…</source>
        <translation>加载模型…</translation>
    </message>
    <message>
        <source>Scale and facing…</source>
        <translation>比例与朝向…</translation>
    </message>
    <message>
        <source>Stop previewing</source>
        <translation>停止预览</translation>
    </message>
    <message>
        <source>Proposes a hitbox sized to the body, with the eye in the head.</source>
        <translation>给出贴合身体的碰撞箱建议，并将眼睛置于头部。</translation>
    </message>
    <message>
        <source>Another head…</source>
        <translation>另选头部…</translation>
    </message>
    <message>
        <source>Show pen</source>
        <translation>显示围栏</translation>
    </message>
    <message>
        <source>The hitbox does not turn with the creature, so a square one suits any facing.</source>
        <translation>碰撞箱不会随生物转动，因此正方形适合任何朝向。</translation>
    </message>
    <message>
        <source>Update from model</source>
        <translation>从模型更新</translation>
    </message>
    <message>
        <source>The pack names this project, which lies outside it. Read it into the pack?</source>
        <translation>此包引用了这个位于包外的项目。要将其读入包中吗？</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Use in the pack</source>
        <translation>在包中使用</translation>
    </message>
    <message>
        <source>New creature from it…</source>
        <translation>用它新建生物…</translation>
    </message>
    <message>
        <source>Search the bones</source>
        <translation>搜索骨骼</translation>
    </message>
    <message>
        <source>Follow the body</source>
        <translation>贴合身体</translation>
    </message>
    <message>
        <source>Keep it square</source>
        <translation>保持正方形</translation>
    </message>
    <message>
        <source>%1 has changed since the pack was last updated from it.</source>
        <translation>自上次用 %1 更新包以来，该文件已有更改。</translation>
    </message>
    <message>
        <source>Load model</source>
        <translation>加载模型</translation>
    </message>
    <message>
        <source>Show rider</source>
        <translation>显示骑乘者</translation>
    </message>
    <message>
        <source>A rider sits on top of the hitbox.</source>
        <translation>骑乘者坐在碰撞箱顶部。</translation>
    </message>
    <message>
        <source>Show rider and area</source>
        <translation>显示骑乘者和范围</translation>
    </message>
    <message>
        <source>Height of the body</source>
        <translation>身体高度</translation>
    </message>
    <message>
        <source>Height of the back</source>
        <translation>背部高度</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>正在读取模型…</translation>
    </message>
</context>
<context>
    <name>bestiary::Notice</name>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>bestiary::OddsView</name>
    <message>
        <source>Runs done</source>
        <translation>已完成次数</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>发生的情况</translation>
    </message>
    <message>
        <source>In how many runs</source>
        <translation>出现的次数</translation>
    </message>
    <message>
        <source>Usually first at</source>
        <translation>通常首次发生于</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1 次</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>已完成 %1 / %2 次</translation>
    </message>
    <message>
        <source>%1 runs of %2 min, with the seeds from %3 up.</source>
        <translation>运行 %1 次，每次 %2 分钟，种子从 %3 起递增。</translation>
    </message>
    <message>
        <source>One run may be luck. Many give the odds.</source>
        <translation>单次运行可能靠运气，多次运行才能得出概率。</translation>
    </message>
</context>
<context>
    <name>bestiary::OptionInput</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>bestiary::OtherKeysSection</name>
    <message>
        <source>Other keys</source>
        <translation>其他键</translation>
    </message>
</context>
<context>
    <name>bestiary::OutcomeList</name>
    <message>
        <source>What it has now</source>
        <translation>它现在拥有的内容</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>上次变化</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Active groups</source>
        <translation>已激活的组件组</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All that it has</source>
        <translation>它拥有的全部内容</translation>
    </message>
</context>
<context>
    <name>bestiary::PackChecklist</name>
    <message>
        <source>Not ready to play yet:</source>
        <translation>尚不能游玩：</translation>
    </message>
</context>
<context>
    <name>bestiary::PackDialog</name>
    <message>
        <source>Pack settings</source>
        <translation>包设置</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>新建包</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Players see this in the game&apos;s list of packs</source>
        <translation>玩家会在游戏的包列表中看到此内容</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Create in</source>
        <translation>创建位置</translation>
    </message>
    <message>
        <source>Pack icon</source>
        <translation>包图标</translation>
    </message>
    <message>
        <source>This picture cannot be the icon.</source>
        <translation>此图片不能用作图标。</translation>
    </message>
    <message>
        <source>Creatures live in a pack, so this comes first.</source>
        <translation>生物必须放在包中，因此先创建包。</translation>
    </message>
</context>
<context>
    <name>bestiary::PackList</name>
    <message>
        <source>Filter creatures</source>
        <translation>筛选生物</translation>
    </message>
    <message>
        <source>Packs and creatures</source>
        <translation>包和生物</translation>
    </message>
    <message>
        <source>library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>2 folders</source>
        <translation>2 个文件夹</translation>
    </message>
    <message>
        <source>Override</source>
        <comment>a creature that replaces a library&apos;s</comment>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>已被覆盖</translation>
    </message>
</context>
<context>
    <name>bestiary::ParagraphInput</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>bestiary::PenLabels</name>
    <message>
        <source>roaring</source>
        <translation>咆哮中</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>攻击中</translation>
    </message>
    <message>
        <source>fleeing</source>
        <translation>逃跑中</translation>
    </message>
    <message>
        <source>grazing</source>
        <translation>吃草中</translation>
    </message>
    <message>
        <source>eating</source>
        <translation>进食中</translation>
    </message>
    <message>
        <source>distressed</source>
        <translation>焦躁</translation>
    </message>
    <message>
        <source>hungry</source>
        <translation>饥饿</translation>
    </message>
</context>
<context>
    <name>bestiary::PenView</name>
    <message>
        <source>The pen</source>
        <translation>围栏</translation>
    </message>
</context>
<context>
    <name>bestiary::Picker</name>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>使用“%1”</translation>
    </message>
    <message>
        <source>not in the list</source>
        <translation>不在列表中</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
</context>
<context>
    <name>bestiary::PictureButton</name>
    <message>
        <source>Click to see it on the creature. Drop a picture here to use that.</source>
        <translation>点击可在生物身上查看。将图片拖放到此处即可使用。</translation>
    </message>
    <message>
        <source>Picture for %1</source>
        <translation>%1 的图片</translation>
    </message>
    <message>
        <source>Import a picture</source>
        <translation>导入图片</translation>
    </message>
</context>
<context>
    <name>bestiary::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Enter goes to a problem, and Ctrl+Enter applies its fix.</source>
        <translation>按 Enter 转到问题，按 Ctrl+Enter 应用其修复。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>转到此处</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Look “%1” up in the manual</source>
        <translation>在手册中查找“%1”</translation>
    </message>
    <message>
        <source>It loads, but is not ready to play. See the checklist above the form.</source>
        <translation>可以加载，但还不能投入游玩。请查看表单上方的检查清单。</translation>
    </message>
</context>
<context>
    <name>bestiary::ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems  %1</source>
        <translation>问题  %1</translation>
    </message>
    <message>
        <source>%1 (checking…)</source>
        <translation>%1（正在检查…）</translation>
    </message>
</context>
<context>
    <name>bestiary::RecipesEditor</name>
    <message>
        <source>Has it</source>
        <translation>已有</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Has it: %1</source>
        <translation>已有：%1</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>添加：%1</translation>
    </message>
</context>
<context>
    <name>bestiary::RowEditor</name>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
</context>
<context>
    <name>bestiary::RowsEditor</name>
    <message>
        <source>Paste a list</source>
        <translation>粘贴列表</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Adds what you have copied from a web page, a spreadsheet or another file.</source>
        <translation>添加从网页、电子表格或其他文件中复制的内容。</translation>
    </message>
    <message>
        <source>Search, or type a name</source>
        <translation>搜索或输入名称</translation>
    </message>
</context>
<context>
    <name>bestiary::SharedFileLine</name>
    <message>
        <source>Stop editing for all</source>
        <translation>停止为全部编辑</translation>
    </message>
    <message>
        <source>Edit for all</source>
        <translation>为全部编辑</translation>
    </message>
</context>
<context>
    <name>bestiary::SkinChooser</name>
    <message>
        <source>Skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Which picture is the skin?</source>
        <translation>哪张图片是皮肤？</translation>
    </message>
</context>
<context>
    <name>bestiary::SpanEditor</name>
    <message>
        <source>Reset to the default</source>
        <translation>重置为默认值</translation>
    </message>
</context>
<context>
    <name>bestiary::SpawnEggEditor</name>
    <message>
        <source>The spawn egg</source>
        <translation>刷怪蛋</translation>
    </message>
</context>
<context>
    <name>bestiary::StandInDialog</name>
    <message>
        <source>Scale and facing</source>
        <translation>比例与朝向</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>1 for blocks or metres, 16 for Blockbench&apos;s pixels, 100 for centimetres.</source>
        <translation>以格或米为单位填 1，Blockbench 像素填 16，厘米填 100。</translation>
    </message>
    <message>
        <source>−Z, as in Blockbench</source>
        <translation>−Z，与 Blockbench 相同</translation>
    </message>
    <message>
        <source>+Z, as usual in glTF</source>
        <translation>+Z，glTF 的惯例</translation>
    </message>
    <message>
        <source>+X</source>
        <translation>+X</translation>
    </message>
    <message>
        <source>−X</source>
        <translation>−X</translation>
    </message>
    <message>
        <source>Model units in a block</source>
        <translation>每格的模型单位数</translation>
    </message>
    <message>
        <source>The model faces</source>
        <translation>模型朝向</translation>
    </message>
</context>
<context>
    <name>bestiary::StartPage</name>
    <message>
        <source>Edit a creature beside its model, and get the game&apos;s verdict as you type.</source>
        <translation>对照模型编辑生物，边输入边查看游戏的判定。</translation>
    </message>
    <message>
        <source>You can also drop a folder, a file or an archive here.</source>
        <translation>也可以将文件夹、文件或压缩包拖放到此处。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Try a sample pack</source>
        <translation>试用示例包</translation>
    </message>
    <message>
        <source>Work on your own</source>
        <translation>制作自己的包</translation>
    </message>
</context>
<context>
    <name>bestiary::StateBar</name>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Shows what the game plays in this state.</source>
        <translation>显示游戏在此状态下播放的内容。</translation>
    </message>
</context>
<context>
    <name>bestiary::Text</name>
    <message numerus="yes">
        <source>Checked %n creature(s): %1.</source>
        <translation>
            <numerusform>已检查 %n 个生物：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gives the game&apos;s verdict on creatures and packs.</source>
        <translation>给出游戏对生物和包的判定。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>有警告时也视为失败。</translation>
    </message>
    <message>
        <source>Take the files as this game&apos;s: %1.</source>
        <translation>将文件视为属于此游戏：%1。</translation>
    </message>
    <message>
        <source>Look ids, parents and models up in this jar or pack too. Repeatable.</source>
        <translation>同时在此 jar 或包中查找 ID、父级和模型。可重复指定。</translation>
    </message>
    <message>
        <source>Use this language for messages: %1.</source>
        <translation>以此语言显示消息：%1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTION]…</source>
        <translation>用法：%1 [选项]…</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>命令（各有自己的 --help）：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>There is no translation “%1”. See --help.</source>
        <translation>没有“%1”的翻译。请参阅 --help。</translation>
    </message>
    <message>
        <source>Usage: %1. See --help.</source>
        <translation>用法：%1。请参阅 --help。</translation>
    </message>
    <message>
        <source>No supported game is called “%1”. See --help.</source>
        <translation>支持的游戏中没有名为“%1”的。请参阅 --help。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Name the game with --to, and the folder to write to with -o.</source>
        <translation>请用 --to 指定游戏，用 -o 指定输出文件夹。</translation>
    </message>
    <message>
        <source>Nothing was converted: mend the errors above first.</source>
        <translation>未转换任何内容：请先修复上述错误。</translation>
    </message>
    <message>
        <source>No file had to change.</source>
        <translation>没有需要更改的文件。</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>Writes a creature as a pack for another game, and lists what did not carry over.</source>
        <translation>将生物输出为另一款游戏的包，并列出未能转换的内容。</translation>
    </message>
    <message>
        <source>The game to convert to, named as for --game.</source>
        <translation>要转换到的游戏，名称写法同 --game。</translation>
    </message>
    <message>
        <source>The pack&apos;s folder. A pack that is there is added to.</source>
        <translation>包的文件夹。若该处已有包，则添加到其中。</translation>
    </message>
    <message>
        <source>Name the folder to write to with -o.</source>
        <translation>请用 -o 指定输出文件夹。</translation>
    </message>
    <message>
        <source>--minecraft does not apply to packs for %1.</source>
        <translation>--minecraft 不适用于 %1 的包。</translation>
    </message>
    <message>
        <source>%1 runs on %2, not on %3.</source>
        <translation>%1 可在 %2 上运行，不能在 %3 上运行。</translation>
    </message>
    <message>
        <source>bestiary: warning: %1</source>
        <translation>bestiary：警告：%1</translation>
    </message>
    <message>
        <source>Writes the archives that the game loads.</source>
        <translation>生成供游戏加载的压缩包。</translation>
    </message>
    <message>
        <source>The folder to write to.</source>
        <translation>输出文件夹。</translation>
    </message>
    <message>
        <source>Export for this version instead of the pack&apos;s own. Repeatable.</source>
        <translation>针对此版本导出，而非包自身的版本。可重复指定。</translation>
    </message>
    <message>
        <source>The model has no bone “%1”.</source>
        <translation>模型中没有骨骼“%1”。</translation>
    </message>
    <message>
        <source>There is no model to fit. %1</source>
        <translation>没有可适配的模型。%1</translation>
    </message>
    <message>
        <source>Proposes a hitbox and an eye height that suit a creature&apos;s model.</source>
        <translation>给出适合生物模型的碰撞箱和眼睛高度建议。</translation>
    </message>
    <message>
        <source>Save them in the file.</source>
        <translation>将结果保存到文件中。</translation>
    </message>
    <message>
        <source>Take this bone as the head.</source>
        <translation>将此骨骼视为头部。</translation>
    </message>
    <message>
        <source>Rewrites creature files canonically, and lists those that changed.</source>
        <translation>按规范格式重写生物文件，并列出有变动的文件。</translation>
    </message>
    <message>
        <source>Write nothing; fail if any file would change.</source>
        <translation>不写入任何内容；若有文件需要更改则失败。</translation>
    </message>
    <message>
        <source>Model: %1 × %2 × %3 blocks</source>
        <translation>模型：%1 × %2 × %3 格</translation>
    </message>
    <message>
        <source>Hitbox: width %1, height %2, eye %3</source>
        <translation>碰撞箱：宽 %1，高 %2，眼高 %3</translation>
    </message>
    <message>
        <source>Fit: width %1, height %2, eye %3</source>
        <translation>适配：宽 %1，高 %2，眼高 %3</translation>
    </message>
    <message>
        <source>Gives the sizes of a model or a creature, in blocks.</source>
        <translation>给出模型或生物的尺寸，单位为格。</translation>
    </message>
    <message>
        <source>Print JSON, with every bone.</source>
        <translation>输出 JSON，包含每根骨骼。</translation>
    </message>
    <message>
        <source>%1 holds several packs, or creatures outside any. Name one pack&apos;s folder.</source>
        <translation>%1 含有多个包，或含有不属于任何包的生物。请指定单个包的文件夹。</translation>
    </message>
    <message>
        <source>Give the creature an --id and a --model.</source>
        <translation>请为生物指定 --id 和 --model。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Adds a creature to the pack in DIR, making the pack if needed. It never overwrites.</source>
        <translation>向 DIR 中的包添加生物，必要时创建该包。绝不会覆盖文件。</translation>
    </message>
    <message>
        <source>Its id, such as mypack:dodo.</source>
        <translation>生物的 ID，例如 mypack:dodo。</translation>
    </message>
    <message>
        <source>A .bbmodel, .geo.json or .blockymodel, as the game takes.</source>
        <translation>.bbmodel、.geo.json 或 .blockymodel，视游戏而定。</translation>
    </message>
    <message>
        <source>Use this texture.</source>
        <translation>使用此纹理。</translation>
    </message>
    <message>
        <source>Take animations from this file.</source>
        <translation>从此文件获取动画。</translation>
    </message>
    <message>
        <source>The name that players see.</source>
        <translation>玩家看到的名称。</translation>
    </message>
    <message>
        <source>Its starting point or category; see the manual.</source>
        <translation>起始模板或类别；详见手册。</translation>
    </message>
    <message>
        <source>The creature has no variant “%1”.</source>
        <translation>该生物没有变种“%1”。</translation>
    </message>
    <message>
        <source>bestiary: warning: the hitbox has no valid size; `check` says why.</source>
        <translation>bestiary：警告：碰撞箱没有有效的尺寸；运行 `check` 可查看原因。</translation>
    </message>
    <message>
        <source>Which geometry of a model file that has several.</source>
        <translation>模型文件含有多个几何体时，指定使用哪一个。</translation>
    </message>
    <message>
        <source>Pose the model with this animation, by its full name.</source>
        <translation>用此动画为模型摆姿势，需写全名。</translation>
    </message>
    <message>
        <source>Take the creature as a baby.</source>
        <translation>将生物视为幼年个体。</translation>
    </message>
    <message>
        <source>%1 is not a creature file.</source>
        <translation>%1 不是生物文件。</translation>
    </message>
    <message>
        <source>--time takes a number of seconds, from 0 up.</source>
        <translation>--time 需要一个不小于 0 的秒数。</translation>
    </message>
    <message>
        <source>There is no animation “%1”. There is: %2</source>
        <translation>没有动画“%1”。现有动画：%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Existing worlds still hold %1, and their creatures will not follow.</source>
        <translation>现有世界中仍保存着 %1，其中的生物不会随之更改。</translation>
    </message>
    <message>
        <source>Renames a creature, its files and whatever refers to it.</source>
        <translation>重命名生物、其文件及所有对它的引用。</translation>
    </message>
    <message>
        <source>--size takes a whole number from 1 to %1.</source>
        <translation>--size 需要一个 1 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>--eye and --target take two different points, each as X,Y,Z.</source>
        <translation>--eye 和 --target 需要两个不同的点，格式均为 X,Y,Z。</translation>
    </message>
    <message>
        <source>--ortho takes a number of blocks above 0.</source>
        <translation>--ortho 需要一个大于 0 的格数。</translation>
    </message>
    <message>
        <source>Name the picture to write with -o.</source>
        <translation>请用 -o 指定输出图片。</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>输出图片。</translation>
    </message>
    <message>
        <source>Its width and height in pixels.</source>
        <translation>图片的宽和高，单位为像素。</translation>
    </message>
    <message>
        <source>Show this variant of a creature.</source>
        <translation>显示生物的此变种。</translation>
    </message>
    <message>
        <source>Where the camera is.</source>
        <translation>镜头的位置。</translation>
    </message>
    <message>
        <source>What the camera looks at.</source>
        <translation>镜头注视的位置。</translation>
    </message>
    <message>
        <source>No perspective; the picture spans this many blocks.</source>
        <translation>不使用透视；画面范围为指定的格数。</translation>
    </message>
    <message>
        <source>Only the unlit model on white, without anti-aliasing.</source>
        <translation>仅在白色背景上绘制无光照的模型，不抗锯齿。</translation>
    </message>
    <message>
        <source>Draws a model, or a creature with its hitbox, eye plane and look arrow.</source>
        <translation>绘制模型，或绘制生物及其碰撞箱、视平面和视线箭头。</translation>
    </message>
    <message>
        <source>Prints the JSON Schema of a game&apos;s creature file, for text editors.</source>
        <translation>输出某游戏生物文件的 JSON Schema，供文本编辑器使用。</translation>
    </message>
    <message>
        <source>A pointer starts with “/”, as in /physical/width.</source>
        <translation>指针以“/”开头，例如 /physical/width。</translation>
    </message>
    <message>
        <source>%1 is not a JSON file.</source>
        <translation>%1 不是 JSON 文件。</translation>
    </message>
    <message>
        <source>Changes one value of a JSON file as the form would, and saves it.</source>
        <translation>按与表单相同的方式更改 JSON 文件中的一个值并保存。</translation>
    </message>
    <message>
        <source>There is no command, file or folder “%1”. See --help.</source>
        <translation>没有名为“%1”的命令、文件或文件夹。请参阅 --help。</translation>
    </message>
    <message>
        <source>Opens the editor. A PATH is a creature file, a folder with packs in it, or an archive.</source>
        <translation>打开编辑器。PATH 可以是生物文件、含有包的文件夹或压缩包。</translation>
    </message>
    <message>
        <source>Save the window once the first creature is drawn, and exit.</source>
        <translation>绘制出第一个生物后保存窗口截图并退出。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Neither half may lie inside the other.</source>
        <translation>任何一半都不能位于另一半之内。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, so it cannot be shown. It is exported as it is.</source>
        <translation>%1 不是 UTF-8 文本，无法显示。它会按原样导出。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>This cannot be opened.</source>
        <translation>无法打开。</translation>
    </message>
    <message>
        <source>Another program has changed %1, which has unsaved edits here.</source>
        <translation>其他程序更改了 %1，而该文件在此处有未保存的编辑。</translation>
    </message>
    <message numerus="yes">
        <source>Another program has changed %n file(s) with unsaved edits here.</source>
        <translation>
            <numerusform>其他程序更改了 %n 个在此处有未保存编辑的文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reformatted %n file(s).</source>
        <translation>
            <numerusform>已重新格式化 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move the eye</source>
        <translation>移动眼睛</translation>
    </message>
    <message>
        <source>Model %1 × %2 × %3 blocks</source>
        <translation>模型 %1 × %2 × %3 格</translation>
    </message>
    <message>
        <source>The head is “%1”; click another part to change that.</source>
        <translation>头部为“%1”；单击其他部位可更改。</translation>
    </message>
    <message>
        <source>The head is guessed to be “%1”; click another part to change that.</source>
        <translation>推测头部为“%1”；单击其他部位可更改。</translation>
    </message>
    <message>
        <source>Proposed: width %1, length %4, height %2, eye %3.</source>
        <translation>建议：宽 %1，长 %4，高 %2，眼高 %3。</translation>
    </message>
    <message>
        <source>Proposed: width %1, height %2, eye %3.</source>
        <translation>建议：宽 %1，高 %2，眼高 %3。</translation>
    </message>
    <message>
        <source>Proposed: width %1, height %2.</source>
        <translation>建议：宽 %1，高 %2。</translation>
    </message>
    <message>
        <source>Previewing %1, which is not part of the pack.</source>
        <translation>正在预览 %1，它不属于此包。</translation>
    </message>
    <message>
        <source>The hitbox is not set, or its size is not valid.</source>
        <translation>碰撞箱未设置，或尺寸无效。</translation>
    </message>
    <message>
        <source>%1 What is left of them is in %2.</source>
        <translation>%1 残存的内容位于 %2。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>It has changed in the meantime.</source>
        <translation>它在此期间已被更改。</translation>
    </message>
    <message>
        <source>There already is a file %1.</source>
        <translation>文件 %1 已存在。</translation>
    </message>
    <message>
        <source>It is in an archive, in a library or outside the open packs, so it is read-only.</source>
        <translation>它位于压缩包、库中或已打开的包之外，因此只读。</translation>
    </message>
    <message>
        <source>Cannot change %1. %2</source>
        <translation>无法更改 %1。%2</translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>恢复文件已损坏。</translation>
    </message>
    <message>
        <source>Another program has just changed %1. Look at it, and try again.</source>
        <translation>其他程序刚刚更改了 %1。请查看后重试。</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>The pack that held %1 is gone, or cannot be changed.</source>
        <translation>%1 所在的包已不存在，或无法更改。</translation>
    </message>
    <message>
        <source>Restore unsaved edits</source>
        <translation>恢复未保存的编辑</translation>
    </message>
    <message>
        <source>The folder %1 is gone. It may have been moved or deleted, or its drive taken out.</source>
        <translation>文件夹 %1 已不存在。它可能已被移动或删除，或所在驱动器已被移除。</translation>
    </message>
    <message>
        <source>%1 leads out of the pack through a link, so it is not written.</source>
        <translation>%1 通过链接指向包外，因此未写入。</translation>
    </message>
    <message>
        <source>Another program has changed %1 in the meantime, so it is not overwritten.</source>
        <translation>其他程序在此期间更改了 %1，因此未覆盖。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>They fight back when hurt.</source>
        <translation>它们受伤时会反击。</translation>
    </message>
    <message>
        <source>They run when hurt.</source>
        <translation>它们受伤时会逃跑。</translation>
    </message>
    <message>
        <source>They flee from danger.</source>
        <translation>它们会躲避危险。</translation>
    </message>
    <message>
        <source>Adults graze.</source>
        <translation>成年个体会吃草。</translation>
    </message>
    <message>
        <source>They feed on leaves.</source>
        <translation>它们以树叶为食。</translation>
    </message>
    <message>
        <source>They never start a fight.</source>
        <translation>它们从不主动攻击。</translation>
    </message>
    <message>
        <source>Deals %1 damage (%2 hearts) to what it lands within %3 blocks of.</source>
        <translation>对落点 %3 格内的目标造成 %1 点伤害（%2 颗心）。</translation>
    </message>
    <message>
        <source>Weakens and slows monsters within %1 blocks, and does no damage.</source>
        <translation>使 %1 格内的怪物虚弱并减速，不造成伤害。</translation>
    </message>
    <message>
        <source>Deals %1 damage (%2 hearts) within %3 blocks, except in front.</source>
        <translation>对 %3 格内除前方以外的目标造成 %1 点伤害（%2 颗心）。</translation>
    </message>
    <message>
        <source>Deals %1 damage (%2 hearts) to everything on the ground within %3 blocks.</source>
        <translation>对 %3 格内地面上的所有目标造成 %1 点伤害（%2 颗心）。</translation>
    </message>
    <message>
        <source>A file outside a pack has no model, textures or names.</source>
        <translation>包外的文件没有模型、纹理和名称。</translation>
    </message>
    <message>
        <source>This file is not in a pack, so it has no model. Load one to compare it with the hitbox.</source>
        <translation>此文件不在包中，因此没有模型。可加载一个模型来与碰撞箱对比。</translation>
    </message>
    <message>
        <source>Its model comes with the mod and is not in this pack. Load one to compare it with the hitbox.</source>
        <translation>它的模型由模组自带，不在此包中。可加载一个模型来与碰撞箱对比。</translation>
    </message>
    <message>
        <source>No model yet. Load a .bbmodel or .geo.json to add it, or pair the pack with its resource folder.</source>
        <translation>还没有模型。请加载 .bbmodel 或 .geo.json 来添加，或将此包与其资源文件夹配对。</translation>
    </message>
    <message>
        <source>No client entity here has the identifier “%1”. Without one the creature is invisible.</source>
        <translation>这里没有标识符为“%1”的客户端实体。缺少它，生物将不可见。</translation>
    </message>
    <message>
        <source>“%1” is not in this pack, but may come with the mod or the game.</source>
        <translation>“%1”不在此包中，但可能由模组或游戏自带。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Create a plain one</source>
        <translation>创建纯色纹理</translation>
    </message>
    <message>
        <source>No model in the geo folder is called “%1”.</source>
        <translation>geo 文件夹中没有名为“%1”的模型。</translation>
    </message>
    <message>
        <source>No animation is called “%1”.</source>
        <translation>没有名为“%1”的动画。</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>移除关联</translation>
    </message>
    <message>
        <source>%1 has no bone “%2”, so this does nothing.</source>
        <translation>%1 没有骨骼“%2”，因此此项不起作用。</translation>
    </message>
    <message>
        <source>No render controller is called “%1”.</source>
        <translation>没有名为“%1”的渲染控制器。</translation>
    </message>
    <message>
        <source>The pack has no texture “%1”.</source>
        <translation>包中没有纹理“%1”。</translation>
    </message>
    <message>
        <source>It has no English name, so players will see “%1”.</source>
        <translation>它没有英文名称，玩家将看到“%1”。</translation>
    </message>
    <message>
        <source>Name it “%1”</source>
        <translation>命名为“%1”</translation>
    </message>
    <message>
        <source>The variant “%1” has no texture of its own in %2.</source>
        <translation>变种“%1”在 %2 中没有专属纹理。</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>成年</translation>
    </message>
    <message>
        <source>Baby</source>
        <translation>幼年</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变种</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>鞍</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Saddled</source>
        <translation>已装鞍</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>盔甲</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>铁</translation>
    </message>
    <message>
        <source>Golden</source>
        <translation>金</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>钻石</translation>
    </message>
    <message>
        <source>Netherite</source>
        <translation>下界合金</translation>
    </message>
    <message>
        <source>This file is not in a pack, so there is no place for another creature.</source>
        <translation>此文件不在包中，因此没有位置存放其他生物。</translation>
    </message>
    <message>
        <source>An id has a namespace and a name, such as “mypack:dodo”.</source>
        <translation>ID 由命名空间和名称组成，例如“mypack:dodo”。</translation>
    </message>
    <message>
        <source>An id allows only a-z, 0-9, “_”, “.” and “-”. “%1” would do.</source>
        <translation>ID 只能包含 a-z、0-9、“_”、“.”和“-”。可以使用“%1”。</translation>
    </message>
    <message>
        <source>The pack already has a species “%1”.</source>
        <translation>包中已有物种“%1”。</translation>
    </message>
    <message>
        <source>Minecraft versions</source>
        <translation>Minecraft 版本</translation>
    </message>
    <message>
        <source>Grazer</source>
        <translation>食草动物</translation>
    </message>
    <message>
        <source>Pack hunter</source>
        <translation>群猎者</translation>
    </message>
    <message>
        <source>Apex predator</source>
        <translation>顶级掠食者</translation>
    </message>
    <message>
        <source>Swimmer</source>
        <translation>水生动物</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>飞行动物</translation>
    </message>
    <message>
        <source>There is no starting point “%1”.</source>
        <translation>没有起始模板“%1”。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>A species needs a behaviour profile or at least one component.</source>
        <translation>物种需要一个行为预设或至少一个组件。</translation>
    </message>
    <message>
        <source>Make it passive</source>
        <translation>设为被动型</translation>
    </message>
    <message>
        <source>Make it a flyer</source>
        <translation>设为飞行动物</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Raise it to %1</source>
        <translation>提高到 %1</translation>
    </message>
    <message>
        <source>This profile is for flyers. On any other creature its flight is skipped, and it has no wandering.</source>
        <translation>此预设供飞行动物使用。用于其他生物时会跳过飞行，而且不会游荡。</translation>
    </message>
    <message>
        <source>This picks a target, but no component attacks it, so nothing happens.</source>
        <translation>此项会选择目标，但没有组件去攻击目标，因此不会有任何效果。</translation>
    </message>
    <message>
        <source>Add a melee attack</source>
        <translation>添加近战攻击</translation>
    </message>
    <message>
        <source>The highest altitude (%1) must not be below the lowest (%2).</source>
        <translation>最高高度（%1）不得低于最低高度（%2）。</translation>
    </message>
    <message>
        <source>The highest leaves (%1) are below the lowest (%2), so it never browses.</source>
        <translation>树叶的最高高度（%1）低于最低高度（%2），因此它永远不会吃树叶。</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>pen %1 × %1</source>
        <translation>围栏 %1 × %1</translation>
    </message>
    <message>
        <source>Resize the hitbox</source>
        <translation>调整碰撞箱大小</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>%1 × %2 blocks</source>
        <translation>%1 × %2 格</translation>
    </message>
    <message>
        <source>1 heart</source>
        <translation>1 颗心</translation>
    </message>
    <message>
        <source>%1 hearts</source>
        <translation>%1 颗心</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1% of normal</source>
        <translation>正常值的 %1%</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1/%1</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>满值 %1</translation>
    </message>
    <message>
        <source>automatic: %1 blocks</source>
        <translation>自动：%1 格</translation>
    </message>
    <message>
        <source>%1 in game</source>
        <translation>游戏中为 %1</translation>
    </message>
    <message>
        <source>No effect while it avoids water.</source>
        <translation>避水时无效果。</translation>
    </message>
    <message>
        <source>No effect: it breaks no blocks.</source>
        <translation>无效果：它不会破坏方块。</translation>
    </message>
    <message numerus="yes">
        <source>%n component(s)</source>
        <translation>
            <numerusform>%n 个组件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Eats nothing</source>
        <translation>不进食</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Herd of %1–%2</source>
        <translation>每群 %1–%2 只</translation>
    </message>
    <message>
        <source>Cannot be ridden</source>
        <translation>不可骑乘</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>%1 of %2 set</source>
        <translation>已设置 %1 项，共 %2 项</translation>
    </message>
    <message>
        <source>Not a hybrid</source>
        <translation>非杂交种</translation>
    </message>
    <message>
        <source>No effect: a hybrid has no fossils.</source>
        <translation>无效果：杂交种没有化石。</translation>
    </message>
    <message>
        <source>No effect: it does not live in a herd.</source>
        <translation>无效果：它不群居。</translation>
    </message>
    <message>
        <source>No effect: flyers are never cramped.</source>
        <translation>无效果：飞行动物不会感到拥挤。</translation>
    </message>
    <message>
        <source>No effect: starving does no damage.</source>
        <translation>无效果：挨饿不造成伤害。</translation>
    </message>
    <message>
        <source>No effect: it has no diet.</source>
        <translation>无效果：它没有食性。</translation>
    </message>
    <message>
        <source>No effect: it has no idle sound.</source>
        <translation>无效果：它没有空闲音效。</translation>
    </message>
    <message>
        <source>No effect: it cannot be ridden.</source>
        <translation>无效果：它不可骑乘。</translation>
    </message>
    <message>
        <source>No effect: it has no ability.</source>
        <translation>无效果：它没有骑乘能力。</translation>
    </message>
    <message>
        <source>Breathes: %1</source>
        <translation>呼吸：%1</translation>
    </message>
    <message>
        <source>Hungry after %1</source>
        <translation>%1后饥饿</translation>
    </message>
    <message numerus="yes">
        <source>%n skin(s)</source>
        <translation>
            <numerusform>%n 个皮肤</numerusform>
        </translation>
    </message>
    <message>
        <source>Adult after %1</source>
        <translation>%1后成年</translation>
    </message>
    <message>
        <source>Hatches in %1</source>
        <translation>%1后孵化</translation>
    </message>
    <message>
        <source>Drops nothing</source>
        <translation>无掉落物</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>无模型</translation>
    </message>
    <message>
        <source>Format %1</source>
        <translation>格式 %1</translation>
    </message>
    <message>
        <source>hungry after %1</source>
        <translation>%1后饥饿</translation>
    </message>
    <message>
        <source>full</source>
        <translation>饱腹</translation>
    </message>
    <message>
        <source>empty at %1</source>
        <translation>%1后耗尽</translation>
    </message>
    <message>
        <source>Its loot table is not in this pack. Adding a drop makes one that includes it.</source>
        <translation>它的战利品表不在此包中。添加掉落物会新建一个包含原表的战利品表。</translation>
    </message>
    <message>
        <source>The table holds more than is shown here, which is kept.</source>
        <translation>该表还含有此处未显示的内容，这些内容会保留。</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>%1 rolls</source>
        <translation>抽取 %1 次</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>These are left out: %1.</source>
        <translation>以下各项已略去：%1。</translation>
    </message>
    <message>
        <source>This behaviour comes from another mod.</source>
        <translation>此行为来自其他模组。</translation>
    </message>
    <message>
        <source>Food tag</source>
        <translation>食物标签</translation>
    </message>
    <message numerus="yes">
        <source>%1 became a list of %n item(s), which other packs cannot add to.</source>
        <translation>
            <numerusform>%1 已转为含 %n 个物品的列表，其他包无法向其中添加内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>What %1 holds is not known. Add the game&apos;s or the mod&apos;s jar as a library.</source>
        <translation>无法得知 %1 的内容。请将游戏或模组的 jar 添加为库。</translation>
    </message>
    <message>
        <source>Riding ability</source>
        <translation>骑乘能力</translation>
    </message>
    <message>
        <source>%1 is the mod&apos;s own move.</source>
        <translation>%1 是该模组独有的动作。</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>眼睛高度</translation>
    </message>
    <message>
        <source>It was %1. The game will work one out from the hitbox.</source>
        <translation>原为 %1。游戏将根据碰撞箱自行计算。</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>饥饿</translation>
    </message>
    <message>
        <source>The hunger meter is the mod&apos;s own. The creature never hungers or starves.</source>
        <translation>饥饿值是该模组独有的机制。此生物不会饥饿，也不会挨饿受伤。</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>照料</translation>
    </message>
    <message>
        <source>Comfort, with its climate, company and pen space, is the mod&apos;s own.</source>
        <translation>舒适度及相关的气候、同伴和围栏空间是该模组独有的机制。</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>主人</translation>
    </message>
    <message>
        <source>It has no owner, and takes no commands to stay, follow or go home.</source>
        <translation>它没有主人，也不会听从停留、跟随或回家的指令。</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>杂交种</translation>
    </message>
    <message>
        <source>Its parents cannot be spliced. It stays sterile, and comes only from its spawn egg.</source>
        <translation>无法拼接其亲本的基因。它仍然不育，且只能通过刷怪蛋获得。</translation>
    </message>
    <message>
        <source>Fossils and eggs</source>
        <translation>化石和蛋</translation>
    </message>
    <message>
        <source>There are no fossils to find, and no eggs to incubate.</source>
        <translation>没有可寻找的化石，也没有可孵化的蛋。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>It has no model in this pack or its libraries, so it will be invisible.</source>
        <translation>此包及其库中没有它的模型，因此它将不可见。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>One is missing or cannot be read. Plain grey takes its place.</source>
        <translation>有一张缺失或无法读取，已用纯灰色代替。</translation>
    </message>
    <message>
        <source>Changing skins</source>
        <translation>皮肤切换</translation>
    </message>
    <message>
        <source>Skins follow only variant, age and saddle, and no longer %1.</source>
        <translation>皮肤只随变种、年龄和鞍变化，不再随 %1 变化。</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>These are missing or cannot be read: %1.</source>
        <translation>以下各项缺失或无法读取：%1。</translation>
    </message>
    <message>
        <source>Animation effects</source>
        <translation>动画效果</translation>
    </message>
    <message>
        <source>Animation cues</source>
        <translation>动画触发条件</translation>
    </message>
    <message>
        <source>These no longer change: %1.</source>
        <translation>以下各项不再变化：%1。</translation>
    </message>
    <message>
        <source>The mod&apos;s own Molang queries became the nearest standard ones.</source>
        <translation>该模组独有的 Molang 查询已转为最接近的标准查询。</translation>
    </message>
    <message>
        <source>The pack already has %1.</source>
        <translation>包中已有 %1。</translation>
    </message>
    <message>
        <source>This file is not in a pack, so there is no place for a model.</source>
        <translation>此文件不在包中，因此没有位置存放模型。</translation>
    </message>
    <message>
        <source>Its client settings are format 1, whose models have other axes. Delete %1 to start afresh.</source>
        <translation>它的客户端设置为格式 1，该格式的模型使用不同的坐标轴。请删除 %1 后重新开始。</translation>
    </message>
    <message>
        <source>%1 A new model would change that creature too.</source>
        <translation>%1 更换模型也会改变那个生物。</translation>
    </message>
    <message>
        <source>Update from %1</source>
        <translation>从 %1 更新</translation>
    </message>
    <message>
        <source>%1 by default</source>
        <translation>默认为 %1</translation>
    </message>
    <message>
        <source>The eye (%1) is above the top of the hitbox (%2).</source>
        <translation>眼睛（%1）高于碰撞箱顶部（%2）。</translation>
    </message>
    <message>
        <source>The sated level (%1) must not be below the hungry level (%2).</source>
        <translation>饱腹阈值（%1）不得低于饥饿阈值（%2）。</translation>
    </message>
    <message>
        <source>The sated level (%1) is above the full meter (%2), so it is never sated.</source>
        <translation>饱腹阈值（%1）高于饥饿值上限（%2），因此它永远吃不饱。</translation>
    </message>
    <message>
        <source>The hungry level (%1) must not be above the full meter (%2).</source>
        <translation>饥饿阈值（%1）不得高于饥饿值上限（%2）。</translation>
    </message>
    <message>
        <source>The largest herd (%1) must not be below the smallest (%2).</source>
        <translation>最大群体规模（%1）不得小于最小群体规模（%2）。</translation>
    </message>
    <message>
        <source>Creatures do not have “%1”, so the game ignores it.</source>
        <translation>生物没有“%1”，游戏会忽略它。</translation>
    </message>
    <message>
        <source>“%1” is believed to be new in Minecraft 26.2, so 26.1 would refuse this species. Remove it, or leave 26.1 out of the pack&apos;s settings.</source>
        <translation>“%1”应是 Minecraft 26.2 新增的，因此 26.1 会拒绝此物种。请将其移除，或在包设置中去掉 26.1。</translation>
    </message>
    <message>
        <source>Minecraft 26.1 probably raises a negative knockback resistance to 0.</source>
        <translation>Minecraft 26.1 可能会将负的击退抗性提高到 0。</translation>
    </message>
    <message>
        <source>It lives in water but breathes only air, and does not surface by itself, so it drowns.</source>
        <translation>它生活在水中却只能呼吸空气，又不会自行浮出水面，因此会溺水。</translation>
    </message>
    <message>
        <source>It breathes only water but does not live there, so it dries out.</source>
        <translation>它只能在水中呼吸却不生活在水中，因此会脱水。</translation>
    </message>
    <message>
        <source>Let it breathe both</source>
        <translation>让它在水中和空气中都能呼吸</translation>
    </message>
    <message>
        <source>“%1” is listed twice. Skins chosen by position only ever see the first.</source>
        <translation>“%1”出现了两次。按位置选择皮肤时只会用到第一个。</translation>
    </message>
    <message>
        <source>Every weight is 0, so every creature is the first variant.</source>
        <translation>所有权重都为 0，因此所有生物都是第一个变种。</translation>
    </message>
    <message>
        <source>A hybrid needs two different parents, but both are “%1”.</source>
        <translation>杂交种需要两个不同的亲本，但两者都是“%1”。</translation>
    </message>
    <message>
        <source>Format 1 settings need “%1”.</source>
        <translation>格式 1 的设置需要“%1”。</translation>
    </message>
    <message>
        <source>The game reads “%1” only when “format_version” is 1.</source>
        <translation>仅当“format_version”为 1 时，游戏才会读取“%1”。</translation>
    </message>
    <message>
        <source>Use format 1</source>
        <translation>使用格式 1</translation>
    </message>
    <message>
        <source>Its skins go by position, and cannot follow. %1</source>
        <translation>它的皮肤按位置对应，无法随之更改。%1</translation>
    </message>
    <message>
        <source>It cannot get a skin of its own. %1</source>
        <translation>无法为它创建专属皮肤。%1</translation>
    </message>
    <message>
        <source>The first variant has no texture to copy.</source>
        <translation>第一个变种没有可复制的纹理。</translation>
    </message>
    <message>
        <source>Copy the first skin</source>
        <translation>复制第一个皮肤</translation>
    </message>
    <message>
        <source>profile</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>85% of height</source>
        <translation>高度的 85%</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>无效果</translation>
    </message>
    <message>
        <source>Override “%1”</source>
        <translation>覆盖“%1”</translation>
    </message>
    <message>
        <source>Expand profile</source>
        <translation>展开预设</translation>
    </message>
    <message>
        <source>With a profile, only the last component of a type is kept, and this one is listed again.</source>
        <translation>使用预设时，同类组件只保留最后一个，而此组件在后面再次出现。</translation>
    </message>
    <message>
        <source>The game skips this component, because the creature does not live in the air.</source>
        <translation>此生物不生活在空中，因此游戏会跳过此组件。</translation>
    </message>
    <message>
        <source>The game skips this component, because the creature lives in water.</source>
        <translation>此生物生活在水中，因此游戏会跳过此组件。</translation>
    </message>
    <message>
        <source>The game skips this component, because the creature has no diet.</source>
        <translation>此生物没有食性，因此游戏会跳过此组件。</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 是只读的。</translation>
    </message>
    <message>
        <source>%1 is also used by %2.</source>
        <translation>%1 也被 %2 使用。</translation>
    </message>
    <message>
        <source>Starting point</source>
        <translation>起始模板</translation>
    </message>
    <message>
        <source>%1 names no geometry.</source>
        <translation>%1 未指定几何体。</translation>
    </message>
    <message>
        <source>Its model, %1, comes with the game. Add the vanilla resource pack as a library to see it.</source>
        <translation>它的模型 %1 由游戏自带。将原版资源包添加为库即可查看。</translation>
    </message>
    <message>
        <source>No geometry is called “%1”.</source>
        <translation>没有名为“%1”的几何体。</translation>
    </message>
    <message>
        <source>No model yet. Load a .bbmodel or .geo.json to add it, or pair the pack with its resource pack.</source>
        <translation>还没有模型。请加载 .bbmodel 或 .geo.json 来添加，或将此包与其资源包配对。</translation>
    </message>
    <message>
        <source>No client entity here is for it. The game draws a few entities by itself.</source>
        <translation>这里没有与之对应的客户端实体。少数实体由游戏自行绘制。</translation>
    </message>
    <message>
        <source>Its model comes with the game. Add the vanilla resource pack as a library to see it.</source>
        <translation>它的模型由游戏自带。将原版资源包添加为库即可查看。</translation>
    </message>
    <message>
        <source>An id allows only a-z, 0-9, “_”, “.” and “-”, and each part starts with a letter. “%1” would do.</source>
        <translation>ID 只能包含 a-z、0-9、“_”、“.”和“-”，且每部分须以字母开头。可以使用“%1”。</translation>
    </message>
    <message>
        <source>The pack already has an entity “%1”.</source>
        <translation>包中已有实体“%1”。</translation>
    </message>
    <message>
        <source>An entity goes in the behavior pack, and none is paired with this resource pack.</source>
        <translation>实体应放在行为包中，但此资源包没有配对的行为包。</translation>
    </message>
    <message>
        <source>Mend %1 first: it does not parse.</source>
        <translation>请先修复 %1：它无法解析。</translation>
    </message>
    <message>
        <source>Existing worlds hold the id %1. Their creatures and spawn eggs will not follow.</source>
        <translation>现有世界中保存着 ID %1。其中的生物和刷怪蛋不会随之更改。</translation>
    </message>
    <message>
        <source>Change the pack&apos;s settings</source>
        <translation>更改包设置</translation>
    </message>
    <message>
        <source>Neutral animal</source>
        <translation>中立动物</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>hit test</source>
        <translation>受击箱</translation>
    </message>
    <message>
        <source>seat</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>seat %1</source>
        <translation>座位 %1</translation>
    </message>
    <message>
        <source>Change the width</source>
        <translation>更改宽度</translation>
    </message>
    <message>
        <source>Change the height</source>
        <translation>更改高度</translation>
    </message>
    <message>
        <source>Bedrock has no eye height to set: the game works it out from the box.</source>
        <translation>基岩版无法设置眼睛高度：游戏会根据碰撞箱计算。</translation>
    </message>
    <message>
        <source>%1 is one half of an add-on. Choose the folder that holds both halves, or a new one.</source>
        <translation>%1 只是附加包的一半。请选择同时包含两半的文件夹，或一个新文件夹。</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>It is %1, since Bedrock does not take %2.</source>
        <translation>改为 %1，因为基岩版不接受 %2。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %n language(s).</source>
        <translation>
            <numerusform>%1，共 %n 种语言。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bedrock lacks %n of its language(s).</source>
        <translation>
            <numerusform>基岩版不支持其中 %n 种语言。</numerusform>
        </translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s).</source>
        <translation>
            <numerusform>%n 个物品。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bedrock does not have %1.</source>
        <translation>基岩版没有 %1。</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>掉落物</translation>
    </message>
    <message>
        <source>The loot table was rewritten, with its counts, weights and chances.</source>
        <translation>战利品表已重写，保留了数量、权重和概率。</translation>
    </message>
    <message>
        <source>Spawning</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>It spawns wild, rarely, in biomes tagged %1.</source>
        <translation>它会在带有 %1 标签的生物群系中以较低概率自然生成。</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>No sound of Bedrock is known for %1.</source>
        <translation>未找到与 %1 对应的基岩版音效。</translation>
    </message>
    <message numerus="yes">
        <source>%n became Bedrock&apos;s sound(s) of the same animal.</source>
        <translation>
            <numerusform>%n 个已转为基岩版中同种动物的音效。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>碰撞箱</translation>
    </message>
    <message>
        <source>%1 wide and %2 high.</source>
        <translation>宽 %1，高 %2。</translation>
    </message>
    <message>
        <source>Breathing</source>
        <translation>呼吸</translation>
    </message>
    <message>
        <source>Air.</source>
        <translation>空气。</translation>
    </message>
    <message>
        <source>Air and water.</source>
        <translation>空气和水。</translation>
    </message>
    <message>
        <source>Water.</source>
        <translation>水。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>It is the usual one: Bedrock&apos;s is only on or off.</source>
        <translation>使用常规重力：基岩版的重力只能开启或关闭。</translation>
    </message>
    <message>
        <source>It is off.</source>
        <translation>已关闭。</translation>
    </message>
    <message>
        <source>Breath</source>
        <translation>憋气</translation>
    </message>
    <message>
        <source>It always lasts %1 seconds.</source>
        <translation>始终持续 %1 秒。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>基础属性</translation>
    </message>
    <message>
        <source>Attack damage %1, follow range %2, knockback resistance %3, step height %4.</source>
        <translation>攻击伤害 %1，跟随距离 %2，击退抗性 %3，步高 %4。</translation>
    </message>
    <message>
        <source>Attack knockback</source>
        <translation>攻击击退</translation>
    </message>
    <message>
        <source>Its blows push only as far as any creature&apos;s.</source>
        <translation>它的攻击击退距离与普通生物相同。</translation>
    </message>
    <message>
        <source>Blows, shots and blasts do %1% less damage, however heavy they are.</source>
        <translation>近战、弹射物和爆炸造成的伤害一律降低 %1%，与伤害高低无关。</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Its speed is %1. The editions move creatures differently, so try it in the game.</source>
        <translation>它的速度为 %1。两个版本的生物移动方式不同，请在游戏中试一试。</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>成长</translation>
    </message>
    <message>
        <source>From scale %1 to %2 in %3 seconds.</source>
        <translation>缩放在 %3 秒内从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>It has no food in Bedrock.</source>
        <translation>它在基岩版中没有食物。</translation>
    </message>
    <message>
        <source>Bedrock has no such goal.</source>
        <translation>基岩版没有这样的意向。</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>These became Bedrock&apos;s nearest goals, with their priorities and speeds: %1.</source>
        <translation>以下各项已转为基岩版中最接近的意向，并保留优先级和速度：%1。</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>捕猎</translation>
    </message>
    <message>
        <source>It hunts all the time, and not only when hungry.</source>
        <translation>它会一直捕猎，而不只是在饥饿时。</translation>
    </message>
    <message>
        <source>Breaking blocks</source>
        <translation>破坏方块</translation>
    </message>
    <message>
        <source>Its attacks leave blocks standing.</source>
        <translation>它的攻击不会破坏方块。</translation>
    </message>
    <message>
        <source>Breeding</source>
        <translation>繁殖</translation>
    </message>
    <message>
        <source>With its own kind, when both are fed.</source>
        <translation>双方都被喂食后，与同类繁殖。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变种</translation>
    </message>
    <message>
        <source>They keep their odds, and go by number: %1.</source>
        <translation>保留原有概率，改用编号表示：%1。</translation>
    </message>
    <message>
        <source>Inheritance</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>A baby takes a parent&apos;s variant, and one in ten mutates by Bedrock&apos;s own rule.</source>
        <translation>幼体继承某个亲代的变种，并按基岩版自身的规则有十分之一的概率变异。</translation>
    </message>
    <message>
        <source>It became a dash forward, which does no damage.</source>
        <translation>已转为向前冲刺，不造成伤害。</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>骑乘</translation>
    </message>
    <message>
        <source>Every bone and cube, at the same size.</source>
        <translation>所有骨骼和立方体，尺寸不变。</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message numerus="yes">
        <source>%n texture(s).</source>
        <translation>
            <numerusform>%n 张纹理。</numerusform>
        </translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>They are copied, but Bedrock supports only cubes for certain.</source>
        <translation>已复制，但基岩版只保证支持立方体。</translation>
    </message>
    <message>
        <source>%1 does not parse.</source>
        <translation>%1 无法解析。</translation>
    </message>
    <message>
        <source>This file is shared with the game. The first change here gives the entity its own copy.</source>
        <translation>此文件与游戏共用。首次在此更改时，会为该实体创建专属副本。</translation>
    </message>
    <message>
        <source>This add-on has no spawn rules for it. The first change here makes them.</source>
        <translation>此附加包没有它的生成规则。首次在此更改时会创建。</translation>
    </message>
    <message>
        <source>This table is not at hand. The first change here replaces it with a new one.</source>
        <translation>找不到此表。首次在此更改时，会用新表替换它。</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n 个组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n 个事件</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>%n way(s) to spawn</source>
        <translation>
            <numerusform>%n 种生成方式</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n 个表</numerusform>
        </translation>
    </message>
    <message>
        <source>These are in other files of a pack, and this file is in none.</source>
        <translation>这些内容位于包的其他文件中，而此文件不属于任何包。</translation>
    </message>
    <message>
        <source>Names are kept in the resource pack, and this add-on has none.</source>
        <translation>名称保存在资源包中，而此附加包没有资源包。</translation>
    </message>
    <message>
        <source>The game finds a pack only by a file named exactly manifest.json.</source>
        <translation>游戏只能通过名称恰为 manifest.json 的文件来识别包。</translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The game does not see a pack without a manifest.</source>
        <translation>游戏无法识别没有清单的包。</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>%1 holds two packs, which the game imports only from a .mcaddon. Export writes one.</source>
        <translation>%1 含有两个包，游戏只能从 .mcaddon 导入这样的内容。导出时会生成该文件。</translation>
    </message>
    <message>
        <source>The pack lies more than one folder deep in %1, where the game does not look. Export mends that.</source>
        <translation>此包在 %1 中的嵌套深度超过一层文件夹，游戏不会在那里查找。导出时会修正。</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>全部满足</translation>
    </message>
    <message>
        <source>Any of</source>
        <translation>任一满足</translation>
    </message>
    <message>
        <source>None of</source>
        <translation>均不满足</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>And…</source>
        <translation>且…</translation>
    </message>
    <message>
        <source>Or…</source>
        <translation>或…</translation>
    </message>
    <message>
        <source>“%1” is not a language code such as “sv_SE”.</source>
        <translation>“%1”不是“sv_SE”这样的语言代码。</translation>
    </message>
    <message>
        <source>“%1” is there already.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>Before format 1.19.20, a filter at the top of an event is ignored. Put it in a step of a sequence.</source>
        <translation>在格式 1.19.20 之前，事件顶层的过滤器会被忽略。请将它放入序列的某个步骤中。</translation>
    </message>
    <message>
        <source>“%1” is not a format version such as “1.26.40”.</source>
        <translation>“%1”不是“1.26.40”这样的格式版本。</translation>
    </message>
    <message>
        <source>An entity has one kind of navigation, and “%1” is here too.</source>
        <translation>实体只能有一种寻路方式，而这里还有“%1”。</translation>
    </message>
    <message>
        <source>“%1” is read only from format %2, and this file is in %3.</source>
        <translation>“%1”从格式 %2 起才会被读取，而此文件的格式为 %3。</translation>
    </message>
    <message>
        <source>From format %1 the game no longer reads “%2”. Use instead: %3.</source>
        <translation>从格式 %1 起，游戏不再读取“%2”。请改用：%3。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Move it there</source>
        <translation>移到该处</translation>
    </message>
    <message>
        <source>A property is named as namespace:name.</source>
        <translation>属性的命名格式为 namespace:name。</translation>
    </message>
    <message>
        <source>A decimal property&apos;s default needs a decimal point.</source>
        <translation>浮点属性的默认值需要带小数点。</translation>
    </message>
    <message>
        <source>The default is outside the property&apos;s range.</source>
        <translation>默认值超出了该属性的范围。</translation>
    </message>
    <message>
        <source>The default is not one of the property&apos;s values.</source>
        <translation>默认值不在该属性的可选值中。</translation>
    </message>
    <message>
        <source>This range ends at %1, below its start at %2.</source>
        <translation>此范围的终点 %1 小于起点 %2。</translation>
    </message>
    <message>
        <source>This is a client entity. It belongs in the resource pack&apos;s “entity” folder.</source>
        <translation>这是客户端实体，应放在资源包的“entity”文件夹中。</translation>
    </message>
    <message>
        <source>An entity file needs a “%1” block.</source>
        <translation>实体文件需要“%1”块。</translation>
    </message>
    <message>
        <source>The entity needs an identifier, as namespace:name.</source>
        <translation>实体需要 namespace:name 格式的标识符。</translation>
    </message>
    <message>
        <source>“%1” is not an identifier of the form namespace:name.</source>
        <translation>“%1”不是 namespace:name 格式的标识符。</translation>
    </message>
    <message>
        <source>This triggers “%1”, which always leads back here, so the events never end. Add a filter, or remove a trigger.</source>
        <translation>此项会触发“%1”，而后者总会回到这里，因此事件永不结束。请添加过滤器或移除一个触发器。</translation>
    </message>
    <message>
        <source>The level-name in server.properties is not a plain folder name. Choose the world&apos;s own folder.</source>
        <translation>server.properties 中的 level-name 不是普通的文件夹名。请选择世界本身的文件夹。</translation>
    </message>
    <message>
        <source>%1 is a world of Minecraft Java, which cannot load an add-on.</source>
        <translation>%1 是 Minecraft Java 版的世界，无法加载附加包。</translation>
    </message>
    <message>
        <source>%1 is not the game&apos;s com.mojang folder, a world or a dedicated server.</source>
        <translation>%1 不是游戏的 com.mojang 文件夹、世界或专用服务器。</translation>
    </message>
    <message>
        <source>It does not hold a list.</source>
        <translation>它的内容不是列表。</translation>
    </message>
    <message>
        <source>The two folders are not a behavior pack and a resource pack. Unpair them.</source>
        <translation>这两个文件夹不是一个行为包和一个资源包。请取消配对。</translation>
    </message>
    <message>
        <source>Development folders, for every world</source>
        <translation>开发文件夹，适用于所有世界</translation>
    </message>
    <message>
        <source>The pack cannot be added to %1. %2</source>
        <translation>无法将包添加到 %1。%2</translation>
    </message>
    <message>
        <source>It can be com.mojang, for the development folders, a world&apos;s folder, or that of a dedicated server.</source>
        <translation>可以是 com.mojang（使用开发文件夹）、世界文件夹或专用服务器的文件夹。</translation>
    </message>
    <message>
        <source>A pack in the development folders has to be turned on once in the world&apos;s settings. A world has to be entered anew the first time, and a server restarted.</source>
        <translation>开发文件夹中的包需要在世界设置中启用一次。首次安装后需要重新进入世界，服务器则需要重启。</translation>
    </message>
    <message>
        <source>A model goes in a resource pack. Pair this behavior pack with one, or with an empty folder and create its manifest.</source>
        <translation>模型应放在资源包中。请将此行为包与资源包配对，或与空文件夹配对并为其创建清单。</translation>
    </message>
    <message>
        <source>Resource manifest</source>
        <translation>资源包清单</translation>
    </message>
    <message>
        <source>Behavior manifest</source>
        <translation>行为包清单</translation>
    </message>
    <message>
        <source>Give it a loot table</source>
        <translation>为它添加战利品表</translation>
    </message>
    <message>
        <source>No animation controller is called “%1”.</source>
        <translation>没有名为“%1”的动画控制器。</translation>
    </message>
    <message>
        <source>“%1” is not among this file&apos;s animations.</source>
        <translation>此文件的动画中没有“%1”。</translation>
    </message>
    <message>
        <source>In %1, “%2” extends itself: its parents form a loop.</source>
        <translation>在 %1 中，“%2”继承了自身：其父级构成循环。</translation>
    </message>
    <message>
        <source>This geometry extends “%1”, which does not exist.</source>
        <translation>此几何体继承自“%1”，但后者不存在。</translation>
    </message>
    <message>
        <source>There is no texture “%1”.</source>
        <translation>没有纹理“%1”。</translation>
    </message>
    <message>
        <source>The file is spelt “%1”. Devices that tell upper from lower case will not find it.</source>
        <translation>该文件名的实际写法是“%1”。区分大小写的设备将找不到它。</translation>
    </message>
    <message>
        <source>This controller draws %1, which this file does not name.</source>
        <translation>此控制器会绘制 %1，但此文件未定义该名称。</translation>
    </message>
    <message>
        <source>“%1” is not in this pack, but may be the game&apos;s own. Add the vanilla resource pack as a library to check it.</source>
        <translation>“%1”不在此包中，但可能由游戏自带。将原版资源包添加为库即可检查。</translation>
    </message>
    <message>
        <source>This draws nothing. Use a short name from the client entity, such as %1.</source>
        <translation>此项不会绘制任何内容。请使用客户端实体中的短名称，例如 %1。</translation>
    </message>
    <message>
        <source>%1 has “%2”.</source>
        <translation>%1 中写的是“%2”。</translation>
    </message>
    <message>
        <source>Use %1 there too</source>
        <translation>在该处也使用 %1</translation>
    </message>
    <message>
        <source>any device</source>
        <translation>任何设备</translation>
    </message>
    <message>
        <source>from %1 GB</source>
        <translation>%1 GB 起</translation>
    </message>
    <message>
        <source>The game takes the highest tier that a device reaches, so “%1” on the strongest. A creature&apos;s viewport can show each.</source>
        <translation>游戏会选用设备能达到的最高等级，因此在性能最强的设备上为“%1”。可在生物的视口中逐一查看。</translation>
    </message>
    <message>
        <source>Settings hold for a whole world, and do nothing until a script reads them.</source>
        <translation>设置对整个世界生效，且只有被脚本读取后才起作用。</translation>
    </message>
    <message>
        <source>Each player has their own settings, which do nothing until Molang reads them with query.get_pack_setting.</source>
        <translation>每位玩家都有各自的设置，只有被 Molang 通过 query.get_pack_setting 读取后才起作用。</translation>
    </message>
    <message>
        <source>Depend on the other half</source>
        <translation>依赖另一半</translation>
    </message>
    <message>
        <source>Its behavior pack</source>
        <translation>它的行为包</translation>
    </message>
    <message>
        <source>Its resource pack</source>
        <translation>它的资源包</translation>
    </message>
    <message>
        <source>Generate new UUIDs</source>
        <translation>生成新的 UUID</translation>
    </message>
    <message>
        <source>Change the icon</source>
        <translation>更改图标</translation>
    </message>
    <message>
        <source>Use manifest format %1</source>
        <translation>使用清单格式 %1</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>A manifest&apos;s format is the number 2 or 3.</source>
        <translation>清单的格式应为数字 2 或 3。</translation>
    </message>
    <message>
        <source>A version has three whole numbers, such as %1.</source>
        <translation>版本由三个整数组成，例如 %1。</translation>
    </message>
    <message>
        <source>Manifest format 3 wants a version as text.</source>
        <translation>清单格式 3 要求版本写成文本。</translation>
    </message>
    <message>
        <source>Generate a new one</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>The header and each module need a UUID of their own, and this one is used further up.</source>
        <translation>标头和每个模块都需要各自的 UUID，而此 UUID 已在上文使用。</translation>
    </message>
    <message>
        <source>A UUID has 32 digits from 0 to f, in groups of 8, 4, 4, 4 and 12.</source>
        <translation>UUID 由 32 位 0 到 f 的数字组成，按 8、4、4、4、12 位分组。</translation>
    </message>
    <message>
        <source>The game wants to know which release the pack was written for.</source>
        <translation>游戏需要知道此包是为哪个版本编写的。</translation>
    </message>
    <message>
        <source>The pack needs a name.</source>
        <translation>包需要一个名称。</translation>
    </message>
    <message>
        <source>The pack in %1 has the same UUID, so the game takes the two for one.</source>
        <translation>%1 中的包具有相同的 UUID，游戏会将两者视为同一个包。</translation>
    </message>
    <message>
        <source>The pack&apos;s other half uses this UUID too.</source>
        <translation>此包的另一半也使用了此 UUID。</translation>
    </message>
    <message>
        <source>A script module runs nothing without an entry file.</source>
        <translation>没有入口文件，脚本模块不会运行任何内容。</translation>
    </message>
    <message>
        <source>The pack has no %1, so its scripts will not run. If they are compiled, build them before exporting.</source>
        <translation>包中没有 %1，因此其脚本不会运行。如果脚本需要编译，请在导出前先构建。</translation>
    </message>
    <message>
        <source>Give the UUID in the other pack&apos;s header.</source>
        <translation>请填写另一个包标头中的 UUID。</translation>
    </message>
    <message>
        <source>Remove the dependency</source>
        <translation>移除依赖项</translation>
    </message>
    <message>
        <source>This is one of the pack&apos;s own UUIDs.</source>
        <translation>这是此包自身的 UUID 之一。</translation>
    </message>
    <message>
        <source>This is the UUID of one of the other half&apos;s modules. A dependency names its header.</source>
        <translation>这是另一半中某个模块的 UUID。依赖项应填写其标头的 UUID。</translation>
    </message>
    <message>
        <source>This is not the UUID of the pack&apos;s other half, so the game will report a missing dependency.</source>
        <translation>这不是此包另一半的 UUID，因此游戏会报告缺少依赖项。</translation>
    </message>
    <message>
        <source>The pack with this UUID is not at hand. Players will need it too.</source>
        <translation>找不到具有此 UUID 的包。玩家也需要安装该包。</translation>
    </message>
    <message>
        <source>This asks for version %1, but that pack is at %2.</source>
        <translation>此处要求版本 %1，但该包的版本是 %2。</translation>
    </message>
    <message>
        <source>It does not depend on its resource pack, so players have to turn both on.</source>
        <translation>它没有依赖自己的资源包，因此玩家必须分别启用两者。</translation>
    </message>
    <message>
        <source>Another sub-pack has this folder.</source>
        <translation>另一个子包已使用此文件夹。</translation>
    </message>
    <message>
        <source>There are no files in subpacks/%1, so it is the same as the main pack.</source>
        <translation>subpacks/%1 中没有文件，因此它与主包相同。</translation>
    </message>
    <message>
        <source>Manifest format 3 wants a performance tier for each sub-pack.</source>
        <translation>清单格式 3 要求每个子包都有性能等级。</translation>
    </message>
    <message>
        <source>Convert the memory tiers</source>
        <translation>转换内存等级</translation>
    </message>
    <message>
        <source>subpacks/%1 is not listed here, so the game never reads it.</source>
        <translation>subpacks/%1 未在此列出，因此游戏永远不会读取它。</translation>
    </message>
    <message>
        <source>List it</source>
        <translation>加入列表</translation>
    </message>
    <message>
        <source>Settings other than labels need manifest format 3.</source>
        <translation>除标签以外的设置需要清单格式 3。</translation>
    </message>
    <message>
        <source>A setting&apos;s name has a namespace other than “minecraft”, such as “mypack:size”.</source>
        <translation>设置的名称应带有“minecraft”以外的命名空间，例如“mypack:size”。</translation>
    </message>
    <message>
        <source>Another setting has this name.</source>
        <translation>另一项设置已使用此名称。</translation>
    </message>
    <message>
        <source>The highest value is below the lowest.</source>
        <translation>最大值小于最小值。</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>The slider goes only from %1 to %2.</source>
        <translation>滑块的范围只有 %1 到 %2。</translation>
    </message>
    <message>
        <source>Another option has this name.</source>
        <translation>另一个选项已使用此名称。</translation>
    </message>
    <message>
        <source>None of its options is named “%1”.</source>
        <translation>它没有名为“%1”的选项。</translation>
    </message>
    <message>
        <source>Sub-pack</source>
        <translation>子包</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Not: %1</source>
        <translation>非：%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>Not (%1)</source>
        <translation>非（%1）</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>Adds %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Removes %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Fires %1</source>
        <translation>触发 %1</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>如果 %1</translation>
    </message>
    <message>
        <source>Sets %1</source>
        <translation>设置 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 个步骤</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One of %n step(s)</source>
        <translation>
            <numerusform>%n 个步骤之一</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 defines “%2” too, and the game uses only one of them.</source>
        <translation>%1 也定义了“%2”，而游戏只会使用其中一个。</translation>
    </message>
    <message>
        <source>As it starts</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>As spawned</source>
        <translation>生成时</translation>
    </message>
    <message>
        <source>As born</source>
        <translation>出生时</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>%1 (at spawn)</source>
        <translation>%1（生成时）</translation>
    </message>
    <message>
        <source>It is saved as UTF-16. Convert it to UTF-8 first.</source>
        <translation>它以 UTF-16 保存。请先转换为 UTF-8。</translation>
    </message>
    <message>
        <source>The game has no component “%1”.</source>
        <translation>游戏中没有组件“%1”。</translation>
    </message>
    <message>
        <source>The game ignores the key “%1”.</source>
        <translation>游戏会忽略键“%1”。</translation>
    </message>
    <message>
        <source>This entity has no component group “%1”.</source>
        <translation>此实体没有组件组“%1”。</translation>
    </message>
    <message>
        <source>This entity has no event “%1”, so nothing happens.</source>
        <translation>此实体没有事件“%1”，因此不会有任何效果。</translation>
    </message>
    <message>
        <source>This entity has no property “%1”.</source>
        <translation>此实体没有属性“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not in this pack, and may be the game&apos;s own. Add the game&apos;s files as a library to check it.</source>
        <translation>“%1”不在此包中，可能由游戏自带。将游戏文件添加为库即可检查。</translation>
    </message>
    <message>
        <source>There is no loot table “%1”.</source>
        <translation>没有战利品表“%1”。</translation>
    </message>
    <message>
        <source>“%1” is from a pack that is not at hand.</source>
        <translation>“%1”来自一个未加载的包。</translation>
    </message>
    <message>
        <source>The game has no “%1”.</source>
        <translation>游戏中没有“%1”。</translation>
    </message>
    <message>
        <source>Nothing in this add-on defines “%1”.</source>
        <translation>此附加包中没有“%1”的定义。</translation>
    </message>
    <message>
        <source>This file is not in a pack, so no resolver leads to a model.</source>
        <translation>此文件不在包中，因此没有指向模型的解析器。</translation>
    </message>
    <message>
        <source>The model “%1” is not in this pack or its libraries.</source>
        <translation>模型“%1”不在此包及其库中。</translation>
    </message>
    <message>
        <source>No resolver gives “%1” a model.</source>
        <translation>没有解析器为“%1”指定模型。</translation>
    </message>
    <message>
        <source>%1 The mod draws a substitute doll.</source>
        <translation>%1 模组会改为绘制替身玩偶。</translation>
    </message>
    <message>
        <source>%1 If it comes with the mod, add the mod&apos;s jar as a library.</source>
        <translation>%1 如果它由模组自带，请将模组的 jar 添加为库。</translation>
    </message>
    <message>
        <source>%1 cannot be drawn. %2</source>
        <translation>无法绘制 %1。%2</translation>
    </message>
    <message>
        <source>The mod cannot load this model. %1</source>
        <translation>模组无法加载此模型。%1</translation>
    </message>
    <message>
        <source>The mod draws only what is inside the bone “%1”.</source>
        <translation>模组只会绘制骨骼“%1”内的内容。</translation>
    </message>
    <message>
        <source>There already is a “%1”.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>Cobblemon version</source>
        <translation>Cobblemon 版本</translation>
    </message>
    <message>
        <source>Pokémon that players have caught hold the id %1, and will not follow.</source>
        <translation>玩家已捕获的宝可梦保存着 ID %1，不会随之更改。</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>陆行动物</translation>
    </message>
    <message>
        <source>Leave the world and open it again: species do not reload. %1</source>
        <translation>请退出世界后重新进入：物种不支持重新加载。%1</translation>
    </message>
    <message>
        <source>No effect, because it never sleeps.</source>
        <translation>无效果，因为它从不睡觉。</translation>
    </message>
    <message>
        <source>No effect, because it does not fly.</source>
        <translation>无效果，因为它不会飞。</translation>
    </message>
    <message>
        <source>No effect, because it does not look around.</source>
        <translation>无效果，因为它不会环顾四周。</translation>
    </message>
    <message>
        <source>Changes %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>编号 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 个招式</numerusform>
        </translation>
    </message>
    <message>
        <source>Sits on a shoulder</source>
        <translation>可坐在肩上</translation>
    </message>
    <message>
        <source>The target is not at hand, so these are the defaults. Changing one replaces the target&apos;s whole behaviour: add the mod&apos;s jar as a library first.</source>
        <translation>找不到目标，因此这里显示的是默认值。更改任何一项都会替换目标的全部行为：请先将模组的 jar 添加为库。</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1。%2。</translation>
    </message>
    <message>
        <source>An addition changes another species. What it leaves alone is dimmed.</source>
        <translation>增补用于修改另一个物种。未改动的内容以浅色显示。</translation>
    </message>
    <message>
        <source>Without a hitbox of its own, the box is 1 × 1 whatever the scale.</source>
        <translation>没有自己的碰撞箱时，无论如何缩放，碰撞箱都是 1 × 1。</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 米</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 千克</translation>
    </message>
    <message>
        <source>after about %1</source>
        <translation>约 %1后</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>%1% of the usual</source>
        <translation>通常的 %1%</translation>
    </message>
    <message>
        <source>no gender</source>
        <translation>无性别</translation>
    </message>
    <message>
        <source>%1% male</source>
        <translation>%1% 为雄性</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>总和 %1</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>速度 %1</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>熔岩</translation>
    </message>
    <message>
        <source>Stays in place</source>
        <translation>原地不动</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Swims</source>
        <translation>游泳</translation>
    </message>
    <message>
        <source>Walks and swims</source>
        <translation>行走和游泳</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Walks and flies</source>
        <translation>行走和飞行</translation>
    </message>
    <message>
        <source>Swims and flies</source>
        <translation>游泳和飞行</translation>
    </message>
    <message>
        <source>Walks, swims and flies</source>
        <translation>行走、游泳和飞行</translation>
    </message>
    <message>
        <source>breathes under water</source>
        <translation>可在水下呼吸</translation>
    </message>
    <message>
        <source>stands on water</source>
        <translation>可站在水面上</translation>
    </message>
    <message>
        <source>keeps out of water</source>
        <translation>避开水</translation>
    </message>
    <message>
        <source>keeps off land</source>
        <translation>避开陆地</translation>
    </message>
    <message>
        <source>at any time</source>
        <translation>任何时间</translation>
    </message>
    <message>
        <source>by day</source>
        <translation>白天</translation>
    </message>
    <message>
        <source>at night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>at dawn</source>
        <translation>黎明</translation>
    </message>
    <message>
        <source>in the morning</source>
        <translation>上午</translation>
    </message>
    <message>
        <source>at noon</source>
        <translation>正午</translation>
    </message>
    <message>
        <source>in the afternoon</source>
        <translation>下午</translation>
    </message>
    <message>
        <source>at dusk</source>
        <translation>黄昏</translation>
    </message>
    <message>
        <source>in the evening</source>
        <translation>傍晚</translation>
    </message>
    <message>
        <source>at midnight</source>
        <translation>午夜</translation>
    </message>
    <message>
        <source>before dawn</source>
        <translation>黎明前</translation>
    </message>
    <message>
        <source>at twilight</source>
        <translation>晨昏时分</translation>
    </message>
    <message>
        <source>at ticks %1</source>
        <translation>第 %1 刻</translation>
    </message>
    <message>
        <source>Never sleeps</source>
        <translation>从不睡觉</translation>
    </message>
    <message>
        <source>Could sleep, but its filters never let it</source>
        <translation>可以睡觉，但过滤条件永远无法满足</translation>
    </message>
    <message>
        <source>in light %1</source>
        <translation>亮度为 %1</translation>
    </message>
    <message>
        <source>in light %1 to %2</source>
        <translation>亮度为 %1 到 %2</translation>
    </message>
    <message>
        <source>Sleeps %1, %2</source>
        <translation>睡觉时机：%1，%2</translation>
    </message>
    <message>
        <source>in certain places</source>
        <translation>在特定地点</translation>
    </message>
    <message>
        <source>The mod reads “%1” only on the species, not in a form.</source>
        <translation>模组只读取物种上的“%1”，不读取形态中的。</translation>
    </message>
    <message>
        <source>Cobblemon %1 skips “%2”, which is for %3. It stays in the file.</source>
        <translation>Cobblemon %1 会跳过“%2”，它适用于 %3。此项仍保留在文件中。</translation>
    </message>
    <message>
        <source>This pack is for %1</source>
        <translation>此包适用于 %1</translation>
    </message>
    <message>
        <source>An addition cannot set “%1” to null.</source>
        <translation>增补不能将“%1”设为 null。</translation>
    </message>
    <message>
        <source>%1 must be a number, or a Molang expression in quotes.</source>
        <translation>%1 必须是数字，或用引号括起的 Molang 表达式。</translation>
    </message>
    <message>
        <source>%1 is neither a number nor Molang. %2</source>
        <translation>%1 既不是数字也不是 Molang。%2</translation>
    </message>
    <message>
        <source>%1 must be one text, with commas between the times.</source>
        <translation>%1 必须是一段文本，各时间之间用逗号分隔。</translation>
    </message>
    <message>
        <source>%1 must be a number, or a range in quotes such as “0-4”.</source>
        <translation>%1 必须是数字，或用引号括起的范围，例如“0-4”。</translation>
    </message>
    <message>
        <source>The mod drops “%1”, because of the space.</source>
        <translation>“%1”中含有空格，模组会丢弃它。</translation>
    </message>
    <message>
        <source>The mod drops “%1”: a range cannot run past the end of the day.</source>
        <translation>模组会丢弃“%1”：范围不能跨过一天的结尾。</translation>
    </message>
    <message>
        <source>The mod drops “%1”, which is not a time that it knows.</source>
        <translation>“%1”不是模组能识别的时间，会被丢弃。</translation>
    </message>
    <message>
        <source>No time is left.</source>
        <translation>没有剩下任何有效时间。</translation>
    </message>
    <message>
        <source>%1 must hold a whole number, as in “7” or “0-4”.</source>
        <translation>%1 必须包含整数，例如“7”或“0-4”。</translation>
    </message>
    <message>
        <source>%1 starts above its end, so nothing is in it.</source>
        <translation>%1 的起点大于终点，因此范围为空。</translation>
    </message>
    <message>
        <source>Remove the filter</source>
        <translation>移除过滤器</translation>
    </message>
    <message>
        <source>No ability is called “%1”.</source>
        <translation>没有名为“%1”的特性。</translation>
    </message>
    <message>
        <source>Unless another mod adds the ability “%1”, no species will load.</source>
        <translation>除非其他模组添加了特性“%1”，否则所有物种都无法加载。</translation>
    </message>
    <message>
        <source>Cobblemon 1.6 skips moves that are learnt by “%1”.</source>
        <translation>Cobblemon 1.6 会跳过通过“%1”习得的招式。</translation>
    </message>
    <message>
        <source>The mod skips “%1”. A move starts with a level, egg, tm, tutor or form_change, and a colon.</source>
        <translation>模组会跳过“%1”。招式应以等级、egg、tm、tutor 或 form_change 加冒号开头。</translation>
    </message>
    <message>
        <source>No move is called “%1”, so the mod skips it.</source>
        <translation>没有名为“%1”的招式，模组会跳过它。</translation>
    </message>
    <message>
        <source>“%1” can be checked once the mod&apos;s jar is a library.</source>
        <translation>将模组的 jar 添加为库后即可检查“%1”。</translation>
    </message>
    <message>
        <source>“%1” must come from another add-on.</source>
        <translation>“%1”必须由其他附加包提供。</translation>
    </message>
    <message>
        <source>No species is called “%1”.</source>
        <translation>没有名为“%1”的物种。</translation>
    </message>
    <message>
        <source>%1 (addition)</source>
        <translation>%1（增补）</translation>
    </message>
    <message>
        <source>No gender</source>
        <translation>无性别</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>雄性</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>雌性</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>外观特征</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>性别</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Shiny</source>
        <translation>异色</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>站立</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>游泳</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>It is in the legacy format. Export it from Blockbench as a Bedrock entity.</source>
        <translation>它是旧版格式。请从 Blockbench 将其导出为基岩版实体。</translation>
    </message>
    <message>
        <source>Bone “%1” must come after its parent “%2”.</source>
        <translation>骨骼“%1”必须位于其父级“%2”之后。</translation>
    </message>
    <message>
        <source>Bone “%1” has per-face UV. In Blockbench, switch the project to box UV.</source>
        <translation>骨骼“%1”使用了逐面 UV。请在 Blockbench 中将项目切换为箱型 UV。</translation>
    </message>
    <message>
        <source>Bone “%1” has a UV offset that is not a whole number.</source>
        <translation>骨骼“%1”的 UV 偏移不是整数。</translation>
    </message>
    <message>
        <source>Bone “%1” has a rotated cube without a pivot.</source>
        <translation>骨骼“%1”中有经过旋转却没有枢轴点的立方体。</translation>
    </message>
    <message>
        <source>A resolver must name its species: add “species”.</source>
        <translation>解析器必须指定物种：请添加“species”。</translation>
    </message>
    <message>
        <source>“%1” is not in this pack, so it must come with the mod.</source>
        <translation>“%1”不在此包中，因此必须由模组自带。</translation>
    </message>
    <message>
        <source>There is no model “%1”, so the mod&apos;s assets fail to load.</source>
        <translation>没有模型“%1”，因此模组的资源将加载失败。</translation>
    </message>
    <message>
        <source>An addition must name the species that it changes: add “target”.</source>
        <translation>增补必须指定要修改的物种：请添加“target”。</translation>
    </message>
    <message>
        <source>“%1” is not a valid id.</source>
        <translation>“%1”不是有效的 ID。</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Only an addition has a target. Here, this file is a whole species.</source>
        <translation>只有增补才有目标。放在此处时，此文件是一个完整的物种。</translation>
    </message>
    <message>
        <source>Move it to species_additions</source>
        <translation>移至 species_additions</translation>
    </message>
    <message>
        <source>The mod skips everything in the namespace “pixelmon”.</source>
        <translation>模组会跳过命名空间“pixelmon”中的所有内容。</translation>
    </message>
    <message>
        <source>%1 has the same id, “%2”, and the mod keeps only one of the two. An id is the file&apos;s name, whatever its subfolder.</source>
        <translation>%1 具有相同的 ID“%2”，模组只会保留其中一个。ID 就是文件名，与所在子文件夹无关。</translation>
    </message>
    <message>
        <source>Move it there, to replace that</source>
        <translation>移到该处以替换它</translation>
    </message>
    <message>
        <source>A form without aspects always matches, so it hides the species&apos; own values.</source>
        <translation>没有外观特征的形态总能匹配，因此会遮蔽物种自身的值。</translation>
    </message>
    <message>
        <source>The mod never reads “fixed”: a hitbox always scales.</source>
        <translation>模组从不读取“fixed”：碰撞箱总会缩放。</translation>
    </message>
    <message>
        <source>A fault in the mod wakes a comatose Pokémon at once.</source>
        <translation>模组中的一个缺陷会立即唤醒“绝对睡眠”的宝可梦。</translation>
    </message>
    <message>
        <source>Let it sleep</source>
        <translation>让它睡觉</translation>
    </message>
    <message>
        <source>This replaces the target&apos;s whole behaviour. Add the mod&apos;s jar as a library to see what is lost.</source>
        <translation>这会替换目标的全部行为。将模组的 jar 添加为库即可查看会丢失哪些内容。</translation>
    </message>
    <message>
        <source>This replaces the whole inherited block, so these fall back to their defaults: %1. If that is meant, write the defaults out.</source>
        <translation>这会替换继承来的整个块，因此以下各项会恢复为默认值：%1。如果是有意为之，请明确写出默认值。</translation>
    </message>
    <message>
        <source>Keep the inherited values</source>
        <translation>保留继承的值</translation>
    </message>
    <message>
        <source>Nothing may follow the closing brace, not even a comment.</source>
        <translation>右花括号之后不能有任何内容，注释也不行。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>No stat is called “%1”. The mod spells it “defence”, with underscores between words.</source>
        <translation>没有名为“%1”的能力。模组使用“defence”这一拼写，单词之间用下划线连接。</translation>
    </message>
    <message>
        <source>%1 This stops all species from loading.</source>
        <translation>%1 这会导致所有物种都无法加载。</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>from the species</source>
        <translation>来自物种</translation>
    </message>
    <message>
        <source>as standing</source>
        <translation>同站立时</translation>
    </message>
    <message>
        <source>An addition can only add to this list. To change an entry, override the species.</source>
        <translation>增补只能向此列表添加内容。要更改条目，请覆盖该物种。</translation>
    </message>
    <message>
        <source>Copy here to change</source>
        <translation>复制到此处以更改</translation>
    </message>
    <message>
        <source>An id cannot be empty.</source>
        <translation>ID 不能为空。</translation>
    </message>
    <message>
        <source>The pack is inside the folder “%1” of its archive, where the game does not look. Export makes archives that load.</source>
        <translation>此包位于压缩包的“%1”文件夹内，游戏不会在那里查找。导出功能会生成可加载的压缩包。</translation>
    </message>
    <message>
        <source>The loot table %1 is not in this pack or its libraries, or cannot be read.</source>
        <translation>战利品表 %1 不在此包及其库中，或无法读取。</translation>
    </message>
    <message>
        <source>These parts of the loot table are left out: %1.</source>
        <translation>战利品表的以下部分已略去：%1。</translation>
    </message>
    <message>
        <source>the “datapacks” folder of a world</source>
        <translation>世界的“datapacks”文件夹</translation>
    </message>
    <message>
        <source>the game&apos;s “resourcepacks” folder</source>
        <translation>游戏的“resourcepacks”文件夹</translation>
    </message>
    <message>
        <source>%1 is not a Minecraft world: it has no level.dat.</source>
        <translation>%1 不是 Minecraft 世界：其中没有 level.dat。</translation>
    </message>
    <message>
        <source>The first time, turn the resource pack on under Options › Resource Packs. After that, F3+T reloads it.</source>
        <translation>首次使用时，请在“选项 › 资源包”中启用该资源包。之后按 F3+T 即可重新加载。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>No attribute is called “%1”.</source>
        <translation>没有名为“%1”的属性。</translation>
    </message>
    <message>
        <source>No biome is called “%1”.</source>
        <translation>没有名为“%1”的生物群系。</translation>
    </message>
    <message>
        <source>No block is called “%1”.</source>
        <translation>没有名为“%1”的方块。</translation>
    </message>
    <message>
        <source>No behaviour component is called “%1”.</source>
        <translation>没有名为“%1”的行为组件。</translation>
    </message>
    <message>
        <source>No item is called “%1”.</source>
        <translation>没有名为“%1”的物品。</translation>
    </message>
    <message>
        <source>No behaviour profile is called “%1”.</source>
        <translation>没有名为“%1”的行为预设。</translation>
    </message>
    <message>
        <source>No sound is called “%1”.</source>
        <translation>没有名为“%1”的音效。</translation>
    </message>
    <message>
        <source>There is no tag “%1”.</source>
        <translation>没有标签“%1”。</translation>
    </message>
    <message>
        <source>Nothing is called “%1”.</source>
        <translation>没有名为“%1”的内容。</translation>
    </message>
    <message>
        <source>“%1” is a tag, but only a plain id can stand here.</source>
        <translation>“%1”是标签，但此处只能使用普通 ID。</translation>
    </message>
    <message>
        <source>“%1” must be a tag, which starts with “#”.</source>
        <translation>“%1”必须是以“#”开头的标签。</translation>
    </message>
    <message>
        <source>“%1” is not a valid id: use only a-z, 0-9, “_”, “.”, “-” and, after the colon, “/”.</source>
        <translation>“%1”不是有效的 ID：只能使用 a-z、0-9、“_”、“.”、“-”，冒号之后还可使用“/”。</translation>
    </message>
    <message>
        <source>Only the pack&apos;s sounds.json defines “%1”. This field plays only sounds that the game or a mod registers.</source>
        <translation>“%1”仅在包的 sounds.json 中定义。此字段只能播放由游戏或模组注册的音效。</translation>
    </message>
    <message>
        <source>“%1” loads only if another mod provides it.</source>
        <translation>只有其他模组提供了“%1”，它才能加载。</translation>
    </message>
    <message>
        <source>“%1” could not be checked, because it is not in the lists at hand.</source>
        <translation>现有列表中没有“%1”，因此无法检查。</translation>
    </message>
    <message>
        <source>Change pack settings</source>
        <translation>更改包设置</translation>
    </message>
    <message>
        <source>Without a pack.mcmeta the game does not see this as a pack. Export adds one.</source>
        <translation>没有 pack.mcmeta，游戏就不会将其识别为包。导出时会添加该文件。</translation>
    </message>
    <message>
        <source>Minecraft %1 needs “pack_format” to be %2. Export sets it.</source>
        <translation>Minecraft %1 要求“pack_format”为 %2。导出时会自动设置。</translation>
    </message>
    <message>
        <source>Set it</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Minecraft %1 needs “min_format” and “max_format” to cover %2 to %3. Export sets them.</source>
        <translation>Minecraft %1 要求“min_format”和“max_format”涵盖 %2 到 %3。导出时会自动设置。</translation>
    </message>
    <message>
        <source>Set them</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Cannot use pack.mcmeta. %1</source>
        <translation>无法使用 pack.mcmeta。%1</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>重命名为 %1</translation>
    </message>
    <message>
        <source>The game does not look in “%1”. This file seems to belong in “%2”.</source>
        <translation>游戏不会在“%1”中查找。此文件似乎应放在“%2”中。</translation>
    </message>
    <message>
        <source>The game skips this file: its path allows no capitals, spaces or accents. “%1” would do.</source>
        <translation>游戏会跳过此文件：路径中不能有大写字母、空格或重音字符。可以使用“%1”。</translation>
    </message>
    <message>
        <source>The game skips this file: its path is its id, which allows no capitals, spaces or accents. “%1” would do.</source>
        <translation>游戏会跳过此文件：路径就是它的 ID，其中不能有大写字母、空格或重音字符。可以使用“%1”。</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>This file is not in a pack, so its model cannot be found.</source>
        <translation>此文件不在包中，因此找不到它的模型。</translation>
    </message>
    <message>
        <source>There is no file Common/%1.</source>
        <translation>文件 Common/%1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not in this pack. If it is the base game&apos;s, add Assets.zip as a library.</source>
        <translation>%1 不在此包中。如果它属于游戏本体，请将 Assets.zip 添加为库。</translation>
    </message>
    <message>
        <source>Its model would come from “%1”, which is not in this pack. If that is the base game&apos;s, add Assets.zip as a library.</source>
        <translation>它的模型应来自“%1”，但后者不在此包中。如果它属于游戏本体，请将 Assets.zip 添加为库。</translation>
    </message>
    <message>
        <source>It has no model. Choose one under Model and texture.</source>
        <translation>它没有模型。请在“模型和纹理”中选择一个。</translation>
    </message>
    <message>
        <source>It may inherit a hitbox from “%1”, which is not in this pack.</source>
        <translation>它可能从“%1”继承碰撞箱，但后者不在此包中。</translation>
    </message>
    <message>
        <source>It is grey for want of the gradients of %1.</source>
        <translation>由于缺少 %1 的渐变，它显示为灰色。</translation>
    </message>
    <message>
        <source>Textures and attachments not found: %1.</source>
        <translation>未找到以下纹理和附件：%1。</translation>
    </message>
    <message>
        <source>None of its animations was found.</source>
        <translation>未找到它的任何动画。</translation>
    </message>
    <message>
        <source>Add the base game&apos;s Assets.zip as a library.</source>
        <translation>请将游戏本体的 Assets.zip 添加为库。</translation>
    </message>
    <message>
        <source>%1 is not a .blockyanim.</source>
        <translation>%1 不是 .blockyanim 文件。</translation>
    </message>
    <message>
        <source>An id is the file&apos;s name, in letters, digits, “_” and “-”, such as “%1”.</source>
        <translation>ID 就是文件名，由字母、数字、“_”和“-”组成，例如“%1”。</translation>
    </message>
    <message>
        <source>The pack already has a definition “%1”. Ids ignore case.</source>
        <translation>包中已有定义“%1”。ID 不区分大小写。</translation>
    </message>
    <message>
        <source>A library has a definition “%1”, which this one would replace. To do that, override it.</source>
        <translation>某个库中已有定义“%1”，此定义会将其替换。如确需替换，请使用覆盖功能。</translation>
    </message>
    <message>
        <source>This pack&apos;s definitions and roles will follow. Saved worlds, other packs and plugin code that name %1 will not.</source>
        <translation>此包中的定义和角色会随之更改，但引用了 %1 的世界存档、其他包和插件代码不会。</translation>
    </message>
    <message>
        <source>Beast</source>
        <translation>野兽</translation>
    </message>
    <message>
        <source>Critter</source>
        <translation>小动物</translation>
    </message>
    <message>
        <source>Intelligent</source>
        <translation>智慧生物</translation>
    </message>
    <message>
        <source>Livestock</source>
        <translation>家畜</translation>
    </message>
    <message>
        <source>Wildlife</source>
        <translation>野生动物</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>亡灵</translation>
    </message>
    <message>
        <source>Flying beast</source>
        <translation>飞行野兽</translation>
    </message>
    <message>
        <source>Flying critter</source>
        <translation>飞行小动物</translation>
    </message>
    <message>
        <source>Swimming beast</source>
        <translation>水生野兽</translation>
    </message>
    <message>
        <source>Swimming wildlife</source>
        <translation>水生野生动物</translation>
    </message>
    <message>
        <source>Elemental</source>
        <translation>元素生物</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Pets</source>
        <translation>宠物</translation>
    </message>
    <message>
        <source>Projectiles</source>
        <translation>弹射物</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>底</translation>
    </message>
    <message>
        <source>top</source>
        <translation>顶</translation>
    </message>
    <message>
        <source>front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>back</source>
        <translation>后</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>estimated eye</source>
        <translation>估计的眼睛位置</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 blocks</source>
        <translation>%1 × %2 × %3 格</translation>
    </message>
    <message>
        <source>%1° to %2°</source>
        <translation>%1° 到 %2°</translation>
    </message>
    <message>
        <source>Inherits from %1.</source>
        <translation>继承自 %1。</translation>
    </message>
    <message>
        <source>“%1” is not at hand, so what it passes on cannot be shown.</source>
        <translation>找不到“%1”，因此无法显示从它继承的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n state(s)</source>
        <translation>
            <numerusform>%n 个状态</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attachment(s)</source>
        <translation>
            <numerusform>%n 个附件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n particle system(s)</source>
        <translation>
            <numerusform>%n 个粒子系统</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trail(s)</source>
        <translation>
            <numerusform>%n 条拖尾</numerusform>
        </translation>
    </message>
    <message>
        <source>top at %1</source>
        <translation>顶部位于 %1</translation>
    </message>
    <message>
        <source>takes %1 s</source>
        <translation>耗时 %1 秒</translation>
    </message>
    <message>
        <source>It shows nothing until it has both a model and a texture.</source>
        <translation>同时具备模型和纹理后才会显示。</translation>
    </message>
    <message>
        <source>No effect: it is always worn.</source>
        <translation>无效果：它总是被穿戴。</translation>
    </message>
    <message>
        <source>No effect without a gradient set.</source>
        <translation>没有渐变集时无效果。</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1× to %2×</source>
        <translation>%1× 到 %2×</translation>
    </message>
    <message>
        <source>yaw</source>
        <translation>偏航</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>mass %1</source>
        <translation>质量 %1</translation>
    </message>
    <message>
        <source>It also has the states of “%1”, which is not at hand.</source>
        <translation>它还具有“%1”的状态，但找不到该定义。</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>cleared, %1</source>
        <translation>已清除，%1</translation>
    </message>
    <message>
        <source>unless %1 sets it</source>
        <translation>除非 %1 设置了此项</translation>
    </message>
    <message>
        <source>from the library&apos;s %1</source>
        <translation>来自库中的 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n variant(s)</source>
        <translation>
            <numerusform>%n 个变种</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n option(s)</source>
        <translation>
            <numerusform>%n 个选项</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a state</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>Cleared: inherit it</source>
        <translation>已清除：改为继承</translation>
    </message>
    <message>
        <source>Remove the null</source>
        <translation>移除 null</translation>
    </message>
    <message>
        <source>Inherit instead</source>
        <translation>改为继承</translation>
    </message>
    <message>
        <source>Remove all of this</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Inherit none</source>
        <translation>不继承</translation>
    </message>
    <message>
        <source>the game&apos;s UserData/Mods folder, or a server&apos;s “mods” folder</source>
        <translation>游戏的 UserData/Mods 文件夹，或服务器的“mods”文件夹</translation>
    </message>
    <message>
        <source>All worlds</source>
        <translation>所有世界</translation>
    </message>
    <message>
        <source>%1 is neither a Hytale world, a server&apos;s folder nor the UserData folder.</source>
        <translation>%1 不是 Hytale 世界、服务器文件夹或 UserData 文件夹。</translation>
    </message>
    <message>
        <source>Choose a world, a server&apos;s folder, or UserData for all worlds.</source>
        <translation>请选择世界或服务器文件夹；选择 UserData 则适用于所有世界。</translation>
    </message>
    <message>
        <source>Hytale reads only .blockymodel files. Export %1 as one, with Blockbench&apos;s Hytale plugin.</source>
        <translation>Hytale 只读取 .blockymodel 文件。请用 Blockbench 的 Hytale 插件将 %1 导出为该格式。</translation>
    </message>
    <message>
        <source>The files to copy take more than the limit of %1 MiB.</source>
        <translation>要复制的文件超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>The game does not load this folder without a manifest.json. Export adds one.</source>
        <translation>没有 manifest.json，游戏就不会加载此文件夹。导出时会添加该文件。</translation>
    </message>
    <message>
        <source>A manifest must be a block in {braces}.</source>
        <translation>清单必须是用 {花括号} 括起的块。</translation>
    </message>
    <message>
        <source>The game insists on the pack&apos;s “Name”.</source>
        <translation>游戏要求包必须有“Name”。</translation>
    </message>
    <message numerus="yes">
        <source>The mod&apos;s build has yet to fill in %n value(s). Export and Install make up a name and a version, and leave out the rest.</source>
        <translation>
            <numerusform>还有 %n 个值有待模组构建时填入。导出和安装时会自动生成名称和版本，并略去其余的值。</numerusform>
        </translation>
    </message>
    <message>
        <source>A colour is written #rgb or #rrggbb, such as #f80.</source>
        <translation>颜色应写作 #rgb 或 #rrggbb，例如 #f80。</translation>
    </message>
    <message>
        <source>Choose a %1 file.</source>
        <translation>请选择 %1 文件。</translation>
    </message>
    <message>
        <source>The game tells capitals from small letters in a path.</source>
        <translation>游戏会区分路径中的大小写。</translation>
    </message>
    <message>
        <source>A path is written with “/”, not with “\”.</source>
        <translation>路径应使用“/”，而不是“\”。</translation>
    </message>
    <message>
        <source>The game takes only a %1 file here.</source>
        <translation>游戏在此处只接受 %1 文件。</translation>
    </message>
    <message>
        <source>The game takes this file only from one of these folders of Common: %1.</source>
        <translation>游戏只从 Common 的以下文件夹中读取此文件：%1。</translation>
    </message>
    <message>
        <source>Use that file</source>
        <translation>使用该文件</translation>
    </message>
    <message>
        <source>Move the file to %1</source>
        <translation>将文件移至 %1</translation>
    </message>
    <message>
        <source>Give the id of an asset in %1.</source>
        <translation>请填写 %1 中某个资源的 ID。</translation>
    </message>
    <message>
        <source>There is no “%1” in %2.</source>
        <translation>%2 中没有“%1”。</translation>
    </message>
    <message>
        <source>The base game has no gradient set “%1”.</source>
        <translation>游戏本体没有渐变集“%1”。</translation>
    </message>
    <message>
        <source>The set “%2” has no gradient “%1”.</source>
        <translation>渐变集“%2”中没有渐变“%1”。</translation>
    </message>
    <message>
        <source>The model has no node “%1” to turn.</source>
        <translation>模型中没有可供转动的节点“%1”。</translation>
    </message>
    <message>
        <source>The model has no node “%1” to turn. Rename its “%2” to that.</source>
        <translation>模型中没有可供转动的节点“%1”。请将其中的“%2”改为该名称。</translation>
    </message>
    <message>
        <source>The smallest scale, %1, is above the largest, %2.</source>
        <translation>最小缩放 %1 大于最大缩放 %2。</translation>
    </message>
    <message>
        <source>The range runs backward, from %1° to %2°.</source>
        <translation>范围方向颠倒：从 %1° 到 %2°。</translation>
    </message>
    <message>
        <source>The parents go round in a circle: %1 → %2.</source>
        <translation>父级构成循环：%1 → %2。</translation>
    </message>
    <message>
        <source>The chain of parents is longer than the limit of %1.</source>
        <translation>父级链的长度超过了上限 %1。</translation>
    </message>
    <message>
        <source>It inherits from “%1”, which cannot be read.</source>
        <translation>它继承自“%1”，但后者无法读取。</translation>
    </message>
    <message>
        <source>There is no definition “%1” to inherit from.</source>
        <translation>没有可继承的定义“%1”。</translation>
    </message>
    <message>
        <source>On the %3 axis, the high corner (%2) must be above the low corner (%1).</source>
        <translation>在 %3 轴上，最大角点（%2）必须大于最小角点（%1）。</translation>
    </message>
    <message>
        <source>The game needs a hitbox, here or in a parent.</source>
        <translation>游戏要求在此处或父级中定义碰撞箱。</translation>
    </message>
    <message>
        <source>The eye, at %1, is above the top of the hitbox, at %2.</source>
        <translation>眼睛（%1）高于碰撞箱顶部（%2）。</translation>
    </message>
    <message>
        <source>The eye, at %1 (%3), is above the top of the hitbox, at %2.</source>
        <translation>眼睛位于 %1（%3），高于碰撞箱顶部（%2）。</translation>
    </message>
    <message>
        <source>Move it to %1</source>
        <translation>移至 %1</translation>
    </message>
    <message>
        <source>This takes the top of the hitbox down to its bottom, or below.</source>
        <translation>这会使碰撞箱的顶部降到底部甚至更低。</translation>
    </message>
    <message>
        <source>Every weight here is 0, so none of these has a chance.</source>
        <translation>这里的权重都为 0，因此任何一项都不会被选中。</translation>
    </message>
    <message>
        <source>The shortest pause, %1, is above the longest, %2.</source>
        <translation>最短间隔 %1 大于最长间隔 %2。</translation>
    </message>
    <message>
        <source>The model has no node “%1”.</source>
        <translation>模型中没有节点“%1”。</translation>
    </message>
    <message>
        <source>The setting is inherited.</source>
        <translation>此设置是继承来的。</translation>
    </message>
    <message>
        <source>“%1” is not in this pack.</source>
        <translation>“%1”不在此包中。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %n more are not in this pack.</source>
        <translation>
            <numerusform>“%1”及另外 %n 项不在此包中。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game reads only files whose names end in “.json”, in small letters.</source>
        <translation>游戏只读取名称以小写“.json”结尾的文件。</translation>
    </message>
    <message>
        <source>%1 has the same id, so the game keeps only one of the two.</source>
        <translation>%1 具有相同的 ID，游戏只会保留其中一个。</translation>
    </message>
    <message>
        <source>Jumping and falling</source>
        <translation>跳跃和下落</translation>
    </message>
    <message>
        <source>Wading</source>
        <translation>涉水</translation>
    </message>
    <message>
        <source>Damage and death</source>
        <translation>受伤和死亡</translation>
    </message>
    <message>
        <source>Flavour</source>
        <translation>点缀动作</translation>
    </message>
    <message>
        <source>Other states</source>
        <translation>其他状态</translation>
    </message>
    <message>
        <source>There is no .blockyanim in Common/%1.</source>
        <translation>Common/%1 中没有 .blockyanim 文件。</translation>
    </message>
    <message>
        <source>Fill from folder</source>
        <translation>从文件夹填充</translation>
    </message>
    <message>
        <source>Every animation in Common/%1 already has its state.</source>
        <translation>Common/%1 中的每个动画都已有对应的状态。</translation>
    </message>
    <message>
        <source>Posture</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>Crouching</source>
        <translation>蹲伏</translation>
    </message>
    <message>
        <source>Sitting</source>
        <translation>坐下</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>睡觉</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>1×</source>
        <translation>1×</translation>
    </message>
    <message>
        <source>Smallest, %1×</source>
        <translation>最小，%1×</translation>
    </message>
    <message>
        <source>Largest, %1×</source>
        <translation>最大，%1×</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>The list at “%1” has no entry %2.</source>
        <translation>“%1”处的列表没有第 %2 项。</translation>
    </message>
    <message>
        <source>“%1” is a single value, so it cannot hold “%2”.</source>
        <translation>“%1”是单个值，无法包含“%2”。</translation>
    </message>
    <message>
        <source>There already is a key “%1”.</source>
        <translation>键“%1”已存在。</translation>
    </message>
    <message>
        <source>A value cannot change places with one inside it.</source>
        <translation>一个值不能与其内部的值交换位置。</translation>
    </message>
    <message>
        <source>The file has nothing at “%1”.</source>
        <translation>文件的“%1”处没有内容。</translation>
    </message>
    <message>
        <source>The value is not JSON. %1</source>
        <translation>该值不是 JSON。%1</translation>
    </message>
    <message>
        <source>The value is not JSON. There is more text after its end.</source>
        <translation>该值不是 JSON。其末尾之后还有多余的文本。</translation>
    </message>
    <message>
        <source>It does not parse at line %1, column %2: %3</source>
        <translation>在第 %1 行第 %2 列解析失败：%3</translation>
    </message>
    <message>
        <source>The text there is not standard JSON, and this edit would break it. Mend that first.</source>
        <translation>该处的文本不是标准 JSON，此编辑会破坏它。请先修复。</translation>
    </message>
    <message>
        <source>The JSON ends before this text, so the game ignores it.</source>
        <translation>JSON 在这段文本之前就已结束，因此游戏会忽略它。</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>JSON 的嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The last entry ends with a comma, which the game may refuse.</source>
        <translation>最后一项以逗号结尾，游戏可能会拒绝。</translation>
    </message>
    <message>
        <source>Remove the comma</source>
        <translation>移除逗号</translation>
    </message>
    <message>
        <source>“%1” is given again further on, and only the last one counts.</source>
        <translation>“%1”在后面再次出现，只有最后一个有效。</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>移除此项</translation>
    </message>
    <message>
        <source>This is a non-breaking or invisible space, which JSON does not allow.</source>
        <translation>这是不换行空格或不可见空格，JSON 不允许使用。</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>改用普通空格</translation>
    </message>
    <message>
        <source>These are curly quotes; JSON needs straight double quotes.</source>
        <translation>这是弯引号；JSON 需要半角直双引号。</translation>
    </message>
    <message>
        <source>Use straight quotes</source>
        <translation>改用直引号</translation>
    </message>
    <message>
        <source>This is a full-width “%1”; JSON needs “%2”.</source>
        <translation>这是全角的“%1”；JSON 需要“%2”。</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>使用“%1”</translation>
    </message>
    <message>
        <source>These are single quotes; JSON needs double quotes.</source>
        <translation>这是单引号；JSON 需要双引号。</translation>
    </message>
    <message>
        <source>Use double quotes</source>
        <translation>改用双引号</translation>
    </message>
    <message>
        <source>A comma is missing after this value.</source>
        <translation>此值后面缺少逗号。</translation>
    </message>
    <message>
        <source>Add the comma</source>
        <translation>添加逗号</translation>
    </message>
    <message>
        <source>The last entry must not end with a comma.</source>
        <translation>最后一项不能以逗号结尾。</translation>
    </message>
    <message>
        <source>There is one comma too many.</source>
        <translation>多了一个逗号。</translation>
    </message>
    <message>
        <source>This number has a decimal comma; JSON needs a decimal point.</source>
        <translation>此数字用逗号作小数点；JSON 需要用句点。</translation>
    </message>
    <message>
        <source>Use a point</source>
        <translation>改用小数点</translation>
    </message>
    <message>
        <source>JSON writes “%1” in lower case.</source>
        <translation>JSON 中的“%1”应为小写。</translation>
    </message>
    <message>
        <source>“%1” needs double quotes around it.</source>
        <translation>“%1”需要用双引号括起。</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>添加引号</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>用双引号括起的键</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>冒号</translation>
    </message>
    <message>
        <source>a comma or “}”</source>
        <translation>逗号或“}”</translation>
    </message>
    <message>
        <source>a comma or “]”</source>
        <translation>逗号或“]”</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The file ends where %1 should follow.</source>
        <translation>文件在本应出现%1的位置结束了。</translation>
    </message>
    <message>
        <source>This comment is never closed with “*/”.</source>
        <translation>此注释没有用“*/”闭合。</translation>
    </message>
    <message>
        <source>JSON has no “#” comments, and a tag needs double quotes.</source>
        <translation>JSON 不支持“#”注释，标签则需要用双引号括起。</translation>
    </message>
    <message>
        <source>Expected %1, but found “%2”.</source>
        <translation>此处应为%1，实际却是“%2”。</translation>
    </message>
    <message>
        <source>“%1” is not a number that JSON allows.</source>
        <translation>“%1”不是 JSON 允许的数字。</translation>
    </message>
    <message>
        <source>A backslash in a string starts an escape, and this is not one. Write paths with “/”.</source>
        <translation>字符串中的反斜杠表示转义，但这不是有效的转义。路径请使用“/”。</translation>
    </message>
    <message>
        <source>Use “/”</source>
        <translation>改用“/”</translation>
    </message>
    <message>
        <source>A string cannot hold a tab or another control character as it is.</source>
        <translation>字符串不能直接包含制表符或其他控制字符。</translation>
    </message>
    <message>
        <source>Escape it</source>
        <translation>转义</translation>
    </message>
    <message>
        <source>This string ends with a curly quote; JSON needs a straight one.</source>
        <translation>此字符串以弯引号结尾；JSON 需要直引号。</translation>
    </message>
    <message>
        <source>This string has no closing quote.</source>
        <translation>此字符串缺少右引号。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB for JSON.</source>
        <translation>文件超过了 JSON 的大小上限 %1 MiB。</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, but the game reads only UTF-8.</source>
        <translation>文件以 UTF-16 保存，但游戏只读取 UTF-8。</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>转换为 UTF-8</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Start with {}</source>
        <translation>从 {} 开始</translation>
    </message>
    <message>
        <source>This text is not UTF-8, so the game will garble it. It may be Windows-1252.</source>
        <translation>此文本不是 UTF-8，在游戏中会显示为乱码。它可能是 Windows-1252 编码。</translation>
    </message>
    <message>
        <source>Convert from Windows-1252</source>
        <translation>从 Windows-1252 转换</translation>
    </message>
    <message>
        <source>animation “%1”</source>
        <translation>动画“%1”</translation>
    </message>
    <message>
        <source>bone “%1”</source>
        <translation>骨骼“%1”</translation>
    </message>
    <message>
        <source>“%1” is not a time in seconds.</source>
        <translation>“%1”不是以秒为单位的时间。</translation>
    </message>
    <message>
        <source>a value, or have “pre” or “post”</source>
        <translation>一个值，或含有“pre”或“post”</translation>
    </message>
    <message>
        <source>Bone “%1”: a list of turns about single axes is not shown.</source>
        <translation>骨骼“%1”：不显示由单轴旋转组成的列表。</translation>
    </message>
    <message>
        <source>one value or three</source>
        <translation>一个或三个值</translation>
    </message>
    <message>
        <source>Bone “%1”: “%2” counts as 0. %3</source>
        <translation>骨骼“%1”：“%2”按 0 处理。%3</translation>
    </message>
    <message>
        <source>This is not an animation file: it has no “animations”.</source>
        <translation>这不是动画文件：其中没有“animations”。</translation>
    </message>
    <message>
        <source>This is glTF 1. Export the model as glTF 2.</source>
        <translation>这是 glTF 1。请将模型导出为 glTF 2。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 triangles.</source>
        <translation>模型的三角形数量超过了上限 %1。</translation>
    </message>
    <message>
        <source>a node that has no other parent</source>
        <translation>没有其他父级的节点</translation>
    </message>
    <message>
        <source>Node “%1” is its own ancestor, or has more than %2 of them.</source>
        <translation>节点“%1”是自身的祖先，或其祖先超过 %2 个。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过了 %1 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>The file nests deeper than %1 levels.</source>
        <translation>文件的嵌套深度超过 %1 层。</translation>
    </message>
    <message>
        <source>The model cannot be read (%1).</source>
        <translation>无法读取模型（%1）。</translation>
    </message>
    <message>
        <source>The model has no faces.</source>
        <translation>模型没有任何面。</translation>
    </message>
    <message>
        <source>The Bézier curve at %1 s runs between Molang values, which the game cannot play. Make its keyframes linear or smooth.</source>
        <translation>%1 秒处的贝塞尔曲线位于 Molang 值之间，游戏无法播放。请将其关键帧改为线性或平滑。</translation>
    </message>
    <message>
        <source>The model has no cubes that are shown and exported.</source>
        <translation>模型中没有可见且会被导出的立方体。</translation>
    </message>
    <message>
        <source>element “%1”</source>
        <translation>元素“%1”</translation>
    </message>
    <message>
        <source>It is a mesh, and the game draws only cubes. Rebuild it from cubes, or turn off its Export switch in Blockbench.</source>
        <translation>它是网格，而游戏只绘制立方体。请用立方体重建，或在 Blockbench 中关闭它的“导出”开关。</translation>
    </message>
    <message>
        <source>It uses the texture “%1” while other faces use “%2”, and the game draws a model with one texture. Combine them in Blockbench.</source>
        <translation>它使用纹理“%1”，其他面却使用“%2”，而游戏只用一张纹理绘制模型。请在 Blockbench 中合并纹理。</translation>
    </message>
    <message>
        <source>The texture “%1” has no picture.</source>
        <translation>纹理“%1”没有图像。</translation>
    </message>
    <message>
        <source>one of the mesh&apos;s vertices</source>
        <translation>该网格的某个顶点</translation>
    </message>
    <message>
        <source>This is not a Blockbench project: it has no “meta”.</source>
        <translation>这不是 Blockbench 项目：其中没有“meta”。</translation>
    </message>
    <message>
        <source>The texture could not be written as a PNG.</source>
        <translation>无法将纹理写为 PNG。</translation>
    </message>
    <message>
        <source>The model has no cubes that are drawn.</source>
        <translation>模型中没有会被绘制的立方体。</translation>
    </message>
    <message>
        <source>node “%1”</source>
        <translation>节点“%1”</translation>
    </message>
    <message>
        <source>one of +X, -X, +Y, -Y, +Z and -Z</source>
        <translation>+X、-X、+Y、-Y、+Z、-Z 之一</translation>
    </message>
    <message>
        <source>box, quad or none</source>
        <translation>box、quad 或 none</translation>
    </message>
    <message>
        <source>This is not a .blockymodel: it has no “nodes”.</source>
        <translation>这不是 .blockymodel 文件：其中没有“nodes”。</translation>
    </message>
    <message>
        <source>This is not a .blockyanim: it has no “nodeAnimations”.</source>
        <translation>这不是 .blockyanim 文件：其中没有“nodeAnimations”。</translation>
    </message>
    <message>
        <source>“%1” extends itself, or more than %2 other geometries.</source>
        <translation>“%1”继承了自身，或继承了超过 %2 个其他几何体。</translation>
    </message>
    <message>
        <source>“%1” extends “%2”, which was not found.</source>
        <translation>“%1”继承自“%2”，但未找到后者。</translation>
    </message>
    <message>
        <source>Bone “%1” has the parent “%2”, which does not exist, so it moves alone.</source>
        <translation>骨骼“%1”的父级“%2”不存在，因此它会单独移动。</translation>
    </message>
    <message>
        <source>Bone “%1” is its own ancestor: its parents form a loop.</source>
        <translation>骨骼“%1”是自身的祖先：其父级构成循环。</translation>
    </message>
    <message>
        <source>There is no geometry “%1” in it. It has: %2.</source>
        <translation>其中没有几何体“%1”。现有几何体：%2。</translation>
    </message>
    <message>
        <source>made of points that the mesh lists</source>
        <translation>由网格中列出的点构成的</translation>
    </message>
    <message>
        <source>“%1” extends another geometry. Use a model that holds all of its own bones.</source>
        <translation>“%1”继承自另一个几何体。请使用自身包含全部骨骼的模型。</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>The file is in UTF-16. Save it as UTF-8.</source>
        <translation>文件是 UTF-16 编码。请将其保存为 UTF-8。</translation>
    </message>
    <message>
        <source>a number between -%1 and %1</source>
        <translation>介于 -%1 和 %1 之间的数字</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n number(s)</source>
        <translation>
            <numerusform>含 %n 个数字的列表</numerusform>
        </translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>The file must hold %1.</source>
        <translation>文件内容必须是%1。</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 必须是%2。</translation>
    </message>
    <message>
        <source>Its textures take more than the limit of %1 MiB.</source>
        <translation>其纹理大小超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>A point is not a finite number, or is too far away.</source>
        <translation>某个点的坐标不是有限数，或距离过远。</translation>
    </message>
    <message>
        <source>It nests deeper than %1 levels.</source>
        <translation>嵌套深度超过 %1 层。</translation>
    </message>
    <message>
        <source>“%1” is missing at character %2.</source>
        <translation>第 %2 个字符处缺少“%1”。</translation>
    </message>
    <message>
        <source>It ends too early.</source>
        <translation>表达式不完整。</translation>
    </message>
    <message>
        <source>“%1” is out of place at character %2.</source>
        <translation>第 %2 个字符处不应出现“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n value(s).</source>
        <translation>
            <numerusform>%1 需要 %n 个值。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>没有函数 %1。</translation>
    </message>
    <message>
        <source>This is not a kind of model that can be read. Use one of: %1.</source>
        <translation>无法读取这种类型的模型。请使用以下格式之一：%1。</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>内存不足，无法读取。</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 pixels, and the limit is %3 × %3.</source>
        <translation>图片为 %1 × %2 像素，而上限为 %3 × %3。</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, BMP or TGA picture.</source>
        <translation>这不是 PNG、JPEG、BMP 或 TGA 图片。</translation>
    </message>
    <message>
        <source>The picture is damaged (%1).</source>
        <translation>图片已损坏（%1）。</translation>
    </message>
    <message>
        <source>Divide by %1</source>
        <translation>除以 %1</translation>
    </message>
    <message>
        <source>The hitbox is about %1 times the model. Sizes are in blocks, not in model units.</source>
        <translation>碰撞箱约为模型的 %1 倍。尺寸的单位是格，而不是模型单位。</translation>
    </message>
    <message>
        <source>The hitbox is far larger than the body, which is about %1 wide and %2 high.</source>
        <translation>碰撞箱远大于身体，身体约宽 %1、高 %2。</translation>
    </message>
    <message>
        <source>The hitbox is far smaller than the body, which is about %1 wide and %2 high.</source>
        <translation>碰撞箱远小于身体，身体约宽 %1、高 %2。</translation>
    </message>
    <message>
        <source>The eye is %1 blocks above the head.</source>
        <translation>眼睛比头部高 %1 格。</translation>
    </message>
    <message>
        <source>The eye is %1 blocks below the head.</source>
        <translation>眼睛比头部低 %1 格。</translation>
    </message>
    <message>
        <source>Fit to model</source>
        <translation>适配模型</translation>
    </message>
    <message numerus="yes">
        <source>Edit %n creature(s)</source>
        <translation>
            <numerusform>编辑 %n 个生物</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no number here.</source>
        <translation>它在此处没有数值。</translation>
    </message>
    <message>
        <source>Format pack</source>
        <translation>格式化包</translation>
    </message>
    <message>
        <source>The archive&apos;s paths have backslashes, as in “%1”, and the game finds only those with “/”. Export makes archives that load.</source>
        <translation>压缩包中的路径含有反斜杠（如“%1”），而游戏只能找到使用“/”的路径。导出功能会生成可加载的压缩包。</translation>
    </message>
    <message>
        <source>Entries such as “%1” would lead out of the pack when unpacked. They are not read.</source>
        <translation>“%1”等条目解压后会位于包外，因此不予读取。</translation>
    </message>
    <message>
        <source>macOS has added files such as “%1”, which the game will try to read as JSON. Export leaves them out.</source>
        <translation>macOS 添加了“%1”等文件，游戏会尝试将其作为 JSON 读取。导出时会略去这些文件。</translation>
    </message>
    <message>
        <source>This is a link to a folder, or to a file outside the pack. It is neither read nor exported.</source>
        <translation>这是指向文件夹或包外文件的链接，不会被读取或导出。</translation>
    </message>
    <message>
        <source>A creature of %1 cannot be converted to %2.</source>
        <translation>无法将 %1 的生物转换为 %2。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>%1 is in the creature&apos;s own pack. Choose a folder outside it.</source>
        <translation>%1 位于该生物自己的包中。请选择包外的文件夹。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Approximate</source>
        <translation>近似</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>%1 has changed since %2 was last updated from it.</source>
        <translation>自上次用 %1 更新 %2 以来，前者已有更改。</translation>
    </message>
    <message>
        <source>%1 is not in a pack, so there is nothing to export.</source>
        <translation>%1 不在包中，因此没有可导出的内容。</translation>
    </message>
    <message>
        <source>The pack is empty, so there is nothing to export.</source>
        <translation>包是空的，因此没有可导出的内容。</translation>
    </message>
    <message>
        <source>%1 was not installed by Bestiary, so it is left alone. Move it, or rename the pack.</source>
        <translation>%1 不是由 Bestiary 安装的，因此未作改动。请将其移走，或重命名此包。</translation>
    </message>
    <message>
        <source>“%1” would lead out of %2, so nothing is installed.</source>
        <translation>“%1”会指向 %2 之外，因此未安装任何内容。</translation>
    </message>
    <message>
        <source>The pack is being edited in %1, so it is already there.</source>
        <translation>此包正是在 %1 中编辑的，因此已位于该处。</translation>
    </message>
    <message>
        <source>%1 cannot be a library: it is neither a folder nor an archive.</source>
        <translation>%1 不能用作库：它既不是文件夹也不是压缩包。</translation>
    </message>
    <message>
        <source>%1 is not a creature file of a supported game.</source>
        <translation>%1 不是受支持游戏的生物文件。</translation>
    </message>
    <message>
        <source>%1 holds no creatures of a supported game.</source>
        <translation>%1 中没有受支持游戏的生物。</translation>
    </message>
    <message>
        <source>The library does not set “%1”.</source>
        <translation>库中未设置“%1”。</translation>
    </message>
    <message>
        <source>In the library, “%1” is %2.</source>
        <translation>在库中，“%1”为 %2。</translation>
    </message>
    <message>
        <source>The library&apos;s “%1” differs.</source>
        <translation>库中的“%1”与此不同。</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>The pack already overrides %1.</source>
        <translation>此包已覆盖 %1。</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>覆盖 %1</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式化</translation>
    </message>
    <message>
        <source>Cannot create the pack: %1</source>
        <translation>无法创建包：%1</translation>
    </message>
    <message>
        <source>%1 already exists and is not empty.</source>
        <translation>%1 已存在且不为空。</translation>
    </message>
    <message>
        <source>Cannot build the archive.</source>
        <translation>无法生成压缩包。</translation>
    </message>
    <message>
        <source>%1 cannot be read as a zip archive; it may be damaged or incomplete (%2).</source>
        <translation>无法将 %1 作为 zip 压缩包读取；它可能已损坏或不完整（%2）。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 entries.</source>
        <translation>%1 的条目数超过了上限 %2。</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>无法解压 %1：%2</translation>
    </message>
    <message>
        <source>Cannot build the archive: %1</source>
        <translation>无法生成压缩包：%1</translation>
    </message>
    <message>
        <source>An archive cannot hold a file called “%1”. Rename it.</source>
        <translation>压缩包不能包含名为“%1”的文件。请将其重命名。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 超过了 %2 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 lies outside %2, so it is not read.</source>
        <translation>%1 位于 %2 之外，因此不予读取。</translation>
    </message>
    <message>
        <source>The pack has no file %1.</source>
        <translation>包中没有文件 %1。</translation>
    </message>
    <message>
        <source>There is no permission to read %1.</source>
        <translation>没有读取 %1 的权限。</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>文件或文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>the folder %1 cannot be made (%2).</source>
        <translation>无法创建文件夹 %1（%2）。</translation>
    </message>
    <message>
        <source>it is not a file.</source>
        <translation>它不是文件。</translation>
    </message>
    <message>
        <source>the file is read-only.</source>
        <translation>该文件是只读的。</translation>
    </message>
    <message>
        <source>%1
These could not be put back as they were:
%2</source>
        <translation>%1
以下各项未能恢复原状：
%2</translation>
    </message>
    <message>
        <source>no problems</source>
        <translation>没有问题</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n 条提示</numerusform>
        </translation>
    </message>
    <message>
        <source>The game reads this, but other tools may not. %1</source>
        <translation>游戏可以读取，但其他工具未必可以。%1</translation>
    </message>
    <message>
        <source>The game does not allow a comment in this file.</source>
        <translation>游戏不允许此文件中有注释。</translation>
    </message>
    <message>
        <source>Remove the comment</source>
        <translation>移除注释</translation>
    </message>
    <message>
        <source>Only the first %1 problems of each kind are listed.</source>
        <translation>每类问题只列出前 %1 个。</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 是否想输入“%2”？</translation>
    </message>
    <message>
        <source>above %1 and at most %2</source>
        <translation>大于 %1 且不超过 %2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a “#tag” in quotes</source>
        <translation>用引号括起的“#标签”</translation>
    </message>
    <message>
        <source>an id in quotes</source>
        <translation>用引号括起的 ID</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>用引号括起的文本</translation>
    </message>
    <message>
        <source>a list in [brackets]</source>
        <translation>用 [方括号] 括起的列表</translation>
    </message>
    <message>
        <source>a block in {braces}</source>
        <translation>用 {花括号} 括起的块</translation>
    </message>
    <message>
        <source>This comma adds an empty entry, on which the game may fail later.</source>
        <translation>此逗号会产生一个空条目，游戏之后可能因此出错。</translation>
    </message>
    <message>
        <source>The game may fail when it comes to this null.</source>
        <translation>游戏处理到这个 null 时可能会出错。</translation>
    </message>
    <message>
        <source>%1 is off: the game reads any text but “true” as false.</source>
        <translation>%1 处于关闭状态：游戏会将“true”以外的任何文本读作 false。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Convert it</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>%1 is a 32-bit whole number, so the game reads this as %2.</source>
        <translation>%1 是 32 位整数，因此游戏会将其读作 %2。</translation>
    </message>
    <message>
        <source>%1 The game reads this as %2.</source>
        <translation>%1 游戏会将其读作 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It is one of: %3.</source>
        <translation>%1 不能是“%2”，只能是以下之一：%3。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1 不能是“%2”。</translation>
    </message>
    <message>
        <source>%1 must be %2, even for a single entry.</source>
        <translation>即使只有一项，%1 也必须是%2。</translation>
    </message>
    <message>
        <source>Make it a list</source>
        <translation>改为列表</translation>
    </message>
    <message>
        <source>%1: there must be %2, not %3.</source>
        <translation>%1：数量须为%2，而不是 %3。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are the same id; keep one.</source>
        <translation>“%1”和“%2”是同一个 ID；请只保留一个。</translation>
    </message>
    <message>
        <source>%1 is required: add “%2”.</source>
        <translation>%1 为必填项：请添加“%2”。</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>重命名“%1”</translation>
    </message>
    <message>
        <source>%1 It belongs at the top level.</source>
        <translation>%1 它应放在顶层。</translation>
    </message>
    <message>
        <source>%1 It belongs in “%2”.</source>
        <translation>%1 它应放在“%2”中。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Type a value to see what it would do.</source>
        <translation>输入一个值即可预览效果。</translation>
    </message>
    <message numerus="yes">
        <source>Do the same for %n more file(s)</source>
        <translation>
            <numerusform>对其余 %n 个文件执行相同操作</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mend %n error(s) first. %1</source>
        <translation>
            <numerusform>请先修复 %n 个错误。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the folder for the new pack.</source>
        <translation>请为新包选择文件夹。</translation>
    </message>
    <message>
        <source>Give it an id.</source>
        <translation>请指定 ID。</translation>
    </message>
    <message>
        <source>Give it the name that players will see.</source>
        <translation>请填写玩家将看到的名称。</translation>
    </message>
    <message>
        <source>Give it a new name or id.</source>
        <translation>请指定新的名称或 ID。</translation>
    </message>
    <message>
        <source>Give it a new id.</source>
        <translation>请指定新的 ID。</translation>
    </message>
    <message>
        <source>Choose at least one version.</source>
        <translation>请至少选择一个版本。</translation>
    </message>
    <message>
        <source>Choose the folder to export to.</source>
        <translation>请选择要导出到的文件夹。</translation>
    </message>
    <message>
        <source>Choose a world&apos;s folder.</source>
        <translation>请选择世界文件夹。</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>请选择文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more</source>
        <translation>
            <numerusform>…以及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Bestiary ended with unsaved edits to these files (%1). Restore them?</source>
        <translation>Bestiary 退出时，这些文件还有未保存的编辑（%1）。要恢复吗？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message numerus="yes">
        <source>Save the changes to %n file(s)?</source>
        <translation>
            <numerusform>要保存对 %n 个文件的更改吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Type a number from 0.001 to 100000.</source>
        <translation>请输入 0.001 到 100000 之间的数字。</translation>
    </message>
    <message>
        <source>Allowed: %1.</source>
        <translation>允许的值：%1。</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>默认值：%1。</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>文件中：%1</translation>
    </message>
    <message numerus="yes">
        <source>Show more (%n left)</source>
        <translation>
            <numerusform>显示更多（还有 %n 项）</numerusform>
        </translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>The pack has nothing that fits here</source>
        <translation>包中没有适用于此处的内容</translation>
    </message>
    <message>
        <source>Search the pack</source>
        <translation>在包中搜索</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)</source>
        <translation>
            <numerusform>%n 个键</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message numerus="yes">
        <source>Edit %n row(s)…</source>
        <translation>
            <numerusform>编辑 %n 行…</numerusform>
        </translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>其他文件</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>unsaved</source>
        <translation>未保存</translation>
    </message>
    <message numerus="yes">
        <source>%n chosen</source>
        <translation>
            <numerusform>已选 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>eye about %1 (estimate)</source>
        <translation>眼高约 %1（估计值）</translation>
    </message>
    <message>
        <source>%1 wide × %2 high</source>
        <translation>宽 %1 × 高 %2</translation>
    </message>
    <message>
        <source>Fits through a gap %1</source>
        <translation>可通过的空隙：%1</translation>
    </message>
    <message>
        <source>The largest individuals need %1</source>
        <translation>最大的个体需要：%1</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>宽 %1</translation>
    </message>
    <message>
        <source>%1 tall</source>
        <translation>高 %1</translation>
    </message>
    <message>
        <source>%1 long</source>
        <translation>长 %1</translation>
    </message>
    <message>
        <source>OpenGL cannot draw off screen on this display.</source>
        <translation>OpenGL 无法在此显示设备上进行离屏绘制。</translation>
    </message>
    <message>
        <source>A picture must be from 1 to %1 pixels wide.</source>
        <translation>图片宽度必须在 1 到 %1 像素之间。</translation>
    </message>
    <message>
        <source>The span of an orthographic picture must be above 0.</source>
        <translation>正交图片的画面范围必须大于 0。</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a picture %1 pixels wide.</source>
        <translation>显卡驱动无法绘制宽 %1 像素的图片。</translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, and this display offers none. Updating the graphics driver usually helps.</source>
        <translation>绘制需要 OpenGL 3.3，而此显示设备不支持 OpenGL。更新显卡驱动通常可以解决。</translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, and this display offers only OpenGL %1. Updating the graphics driver usually helps.</source>
        <translation>绘制需要 OpenGL 3.3，而此显示设备仅支持 OpenGL %1。更新显卡驱动通常可以解决。</translation>
    </message>
    <message>
        <source>The graphics driver refused the “%1” shader: %2</source>
        <translation>显卡驱动拒绝了“%1”着色器：%2</translation>
    </message>
    <message>
        <source>Give the pack a name.</source>
        <translation>请为包命名。</translation>
    </message>
    <message>
        <source>Choose the folder to create it in.</source>
        <translation>请选择要在其中创建的文件夹。</translation>
    </message>
    <message>
        <source>Creatures and packs</source>
        <translation>生物和包</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>无法读取 %1。%2</translation>
    </message>
    <message>
        <source>Add the quote</source>
        <translation>补上引号</translation>
    </message>
    <message>
        <source>The “%1” in line %2 is not closed. To judge by the indentation, it should end here.</source>
        <translation>第 %2 行的“%1”没有闭合。从缩进来看，它应在此处结束。</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>补上“%1”</translation>
    </message>
    <message>
        <source>The game draws only models made of cubes. Use a Blockbench project (.bbmodel) or a .geo.json.</source>
        <translation>游戏只能绘制由立方体构成的模型。请使用 Blockbench 项目（.bbmodel）或 .geo.json。</translation>
    </message>
    <message>
        <source>There is no geometry in it. Export the model from Blockbench as a .geo.json.</source>
        <translation>其中没有几何体。请从 Blockbench 将模型导出为 .geo.json。</translation>
    </message>
    <message>
        <source>“%1” cannot exist on Windows, which allows no “%2” in a name. Use another name.</source>
        <translation>“%1”无法在 Windows 上存在，因为名称中不允许有“%2”。请换一个名称。</translation>
    </message>
    <message>
        <source>“%1” cannot exist on Windows, where no name ends in a dot or a space. Use another name.</source>
        <translation>“%1”无法在 Windows 上存在，因为名称不能以点或空格结尾。请换一个名称。</translation>
    </message>
    <message>
        <source>“%1” cannot exist on Windows, which keeps the name “%2” for a device. Use another name.</source>
        <translation>“%1”无法在 Windows 上存在，因为“%2”是设备的保留名称。请换一个名称。</translation>
    </message>
    <message>
        <source>“%1” and “%2” would be one file on Windows and macOS, which ignore case. Use another name.</source>
        <translation>Windows 和 macOS 不区分大小写，“%1”和“%2”会成为同一个文件。请换一个名称。</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Go to a field, a creature or a command</source>
        <translation>转到字段、生物或命令</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Adults attack armed players within %1 blocks.</source>
        <translation>成年个体会攻击 %1 格内持有武器的玩家。</translation>
    </message>
    <message>
        <source>Adults attack players within %1 blocks.</source>
        <translation>成年个体会攻击 %1 格内的玩家。</translation>
    </message>
    <message>
        <source>They attack armed players within %1 blocks.</source>
        <translation>它们会攻击 %1 格内持有武器的玩家。</translation>
    </message>
    <message>
        <source>They attack players within %1 blocks.</source>
        <translation>它们会攻击 %1 格内的玩家。</translation>
    </message>
    <message>
        <source>Adults drive off monsters.</source>
        <translation>成年个体会驱赶怪物。</translation>
    </message>
    <message>
        <source>They drive off monsters.</source>
        <translation>它们会驱赶怪物。</translation>
    </message>
    <message>
        <source>It spawns with %1 health, which is more than its most, %2.</source>
        <translation>它生成时有 %1 点生命值，超过了上限 %2。</translation>
    </message>
    <message>
        <source>Raise the most to %1</source>
        <translation>将上限提高到 %1</translation>
    </message>
    <message>
        <source>A value below 0 makes no sense for “%1”.</source>
        <translation>“%1”的值小于 0 没有意义。</translation>
    </message>
    <message>
        <source>the game, by opening the file</source>
        <translation>游戏（打开该文件即可）</translation>
    </message>
    <message>
        <source>More groups</source>
        <translation>更多组件组</translation>
    </message>
    <message>
        <source>eye, as a fraction</source>
        <translation>眼睛（比例）</translation>
    </message>
    <message>
        <source>of the height · %1 blocks up</source>
        <translation>倍高度 · 离地 %1 格</translation>
    </message>
    <message>
        <source>The mod keeps “%1” null, and fails when it needs the value. Leave the key out.</source>
        <translation>模组会将“%1”保留为 null，并在需要该值时出错。请省略此键。</translation>
    </message>
    <message>
        <source>%1 is always %2, so %3 never matches.</source>
        <translation>%1 总是 %2，因此 %3 永远不会匹配。</translation>
    </message>
    <message>
        <source>Of “%2”, the mod reads only “%1”.</source>
        <translation>模组只会读取“%2”中的“%1”。</translation>
    </message>
    <message>
        <source>Form</source>
        <comment>a variety of a Pokémon, such as Alolan</comment>
        <translation>形态</translation>
    </message>
    <message>
        <source>“%3” is a fraction of the hitbox&apos;s height, so the eye is at %1 blocks, above a box of %2.</source>
        <translation>“%3”是碰撞箱高度的比例，因此眼睛位于 %1 格处，高于 %2 格的碰撞箱。</translation>
    </message>
    <message>
        <source>The stat “%1” cannot be null.</source>
        <translation>能力值“%1”不能为 null。</translation>
    </message>
    <message>
        <source>To use a texture of your own, import it under Model and texture.</source>
        <translation>若要使用自己的纹理，请在“模型和纹理”中导入。</translation>
    </message>
    <message>
        <source>No texture was found for the model, so it has a grey one. Import yours under Model and texture.</source>
        <translation>未找到模型的纹理，因此使用了灰色纹理。请在“模型和纹理”中导入你的纹理。</translation>
    </message>
    <message>
        <source>To check and show what comes from the base game, add its Assets.zip as a library. A file of your own goes in the pack&apos;s Common folder.</source>
        <translation>若要检查并显示来自游戏本体的内容，请将其 Assets.zip 添加为库。你自己的文件应放在包的 Common 文件夹中。</translation>
    </message>
    <message>
        <source>The hitbox does not touch the model.</source>
        <translation>碰撞箱没有接触到模型。</translation>
    </message>
    <message>
        <source>%1 holds no unpacked creatures. Archives in a folder, such as %2, are read only when you name or open them themselves.</source>
        <translation>%1 中没有已解压的生物。文件夹中的压缩包（例如 %2）只有在直接指定或打开时才会被读取。</translation>
    </message>
    <message>
        <source>%1 must be %2, so the game uses %3.</source>
        <translation>%1 的取值须为%2，因此游戏会使用 %3。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between clauses</comment>
        <translation>；</translation>
    </message>
    <message>
        <source>Type an id too, in the letters a to z.</source>
        <translation>还需输入一个 ID，请使用字母 a 到 z。</translation>
    </message>
    <message>
        <source>Nothing was converted: the files above were changed by hand, or were not converted from this creature. Choose another folder, or replace them with --force.</source>
        <translation>未转换任何内容：上述文件被手动修改过，或并非由此生物转换而来。请选择其他文件夹，或用 --force 替换它们。</translation>
    </message>
    <message>
        <source>Also replace files that convert did not write, or that were changed since.</source>
        <translation>同时替换并非由 convert 写入或之后被修改过的文件。</translation>
    </message>
    <message>
        <source>Nothing was exported: mend the errors above first.</source>
        <translation>未导出任何内容：请先修复上述错误。</translation>
    </message>
    <message>
        <source>bestiary: left out %1 (%2)</source>
        <translation>bestiary: 未包含 %1（%2）</translation>
    </message>
    <message>
        <source>No clip plays</source>
        <translation>没有片段在播放</translation>
    </message>
    <message>
        <source>Playing: %1</source>
        <translation>正在播放：%1</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a further texture of the model.</source>
        <translation>“%1”既不是文件，也不是模型的其他纹理。</translation>
    </message>
    <message>
        <source>--variant is not available for %1.</source>
        <translation>--variant 不适用于 %1。</translation>
    </message>
    <message>
        <source>Add a variant with this texture, a file or one of the project&apos;s. Repeatable.</source>
        <translation>添加使用此纹理的变种，纹理可以是文件或项目中的纹理。可重复使用。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>%1 is an input, so it is not replaced. Choose another name for the picture.</source>
        <translation>%1 是输入文件，因此不会被替换。请为图片另选名称。</translation>
    </message>
    <message>
        <source>%1 is not a PNG, so it is not replaced. Choose another name for the picture.</source>
        <translation>%1 不是 PNG，因此不会被替换。请为图片另选名称。</translation>
    </message>
    <message>
        <source>%1 belongs to a pack, so it is not replaced. Choose another name for the picture.</source>
        <translation>%1 属于某个包，因此不会被替换。请为图片另选名称。</translation>
    </message>
    <message>
        <source>There is not enough memory to write %1.</source>
        <translation>内存不足，无法写入 %1。</translation>
    </message>
    <message>
        <source>--state cannot yet run the animations of %1. Use --animation.</source>
        <translation>--state 尚不能运行 %1 的动画。请使用 --animation。</translation>
    </message>
    <message>
        <source>There is no state “%1”. There is: %2</source>
        <translation>没有状态“%1”。现有：%2</translation>
    </message>
    <message>
        <source>This creature is not usually in the state “%1”.</source>
        <translation>此生物通常不会处于“%1”状态。</translation>
    </message>
    <message>
        <source>--state needs a creature file, since a model alone has no states.</source>
        <translation>--state 需要生物文件，因为单独的模型没有状态。</translation>
    </message>
    <message>
        <source>Pose a creature as its game would in this state, such as walk.</source>
        <translation>按游戏在此状态（如 walk）下的样子摆放生物。</translation>
    </message>
    <message>
        <source>Seconds into the animation, or into the state (0.3).</source>
        <translation>动画或状态开始后的秒数（0.3）。</translation>
    </message>
    <message>
        <source>--state plays the pack&apos;s own clips, so leave out --animation and --animations.</source>
        <translation>--state 播放包自带的片段，因此请去掉 --animation 和 --animations。</translation>
    </message>
    <message>
        <source>With --state, --time takes at most %1 seconds.</source>
        <translation>使用 --state 时，--time 最多为 %1 秒。</translation>
    </message>
    <message>
        <source>%1: %2 Fixed: %3 [%4]</source>
        <translation>%1：%2 已修复：%3 [%4]</translation>
    </message>
    <message>
        <source>%1: ready</source>
        <translation>%1：已就绪</translation>
    </message>
    <message>
        <source>%1: not ready</source>
        <translation>%1：未就绪</translation>
    </message>
    <message>
        <source>optional: %1 [%2]</source>
        <translation>可选：%1 [%2]</translation>
    </message>
    <message>
        <source>missing: %1 [%2]</source>
        <translation>缺少：%1 [%2]</translation>
    </message>
    <message>
        <source>There is no checklist for %1 yet. “bestiary check” finds its mistakes.</source>
        <translation>%1 还没有核对清单。“bestiary check”可以找出其中的错误。</translation>
    </message>
    <message>
        <source>Ready: %1 of %2.</source>
        <translation>已就绪：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>Says what each creature still lacks.</source>
        <translation>列出每个生物还缺少什么。</translation>
    </message>
    <message>
        <source>First add what New creature would have written.</source>
        <translation>先补上“新建生物”本会写入的内容。</translation>
    </message>
    <message>
        <source>Open the creature that it is for, and drop it again.</source>
        <translation>请打开它所属的生物，然后重新拖放。</translation>
    </message>
    <message>
        <source>This creature cannot be given sound files here.</source>
        <translation>无法在此为该生物添加声音文件。</translation>
    </message>
    <message>
        <source>The sound was not added.</source>
        <translation>未添加音效。</translation>
    </message>
    <message>
        <source>Sounds need the library libsndfile, which is not installed.</source>
        <translation>音效需要 libsndfile 库，但该库未安装。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not an Ogg, WAV, MP3 or FLAC sound.</source>
        <translation>%1 已损坏，或不是 Ogg、WAV、MP3 或 FLAC 音频。</translation>
    </message>
    <message>
        <source>%1 has a sample rate of %2 Hz. It must be from %3 to %4 Hz.</source>
        <translation>%1 的采样率为 %2 Hz，必须在 %3 到 %4 Hz 之间。</translation>
    </message>
    <message>
        <source>%1 holds no sound.</source>
        <translation>%1 不含声音。</translation>
    </message>
    <message>
        <source>The sound could not be written as Ogg Vorbis.</source>
        <translation>无法将声音写为 Ogg Vorbis。</translation>
    </message>
    <message>
        <source>%1 is longer than %2 seconds, the most for a creature&apos;s sound.</source>
        <translation>%1 超过了生物音效的时长上限 %2 秒。</translation>
    </message>
    <message>
        <source>Load the changes</source>
        <translation>加载更改</translation>
    </message>
    <message>
        <source>Summon a wild one, which cannot be saddled or ridden</source>
        <translation>召唤一只野生个体（无法装鞍或骑乘）</translation>
    </message>
    <message>
        <source>Get a capsule with a baby of your own</source>
        <translation>获得装有属于你的幼体的胶囊</translation>
    </message>
    <message>
        <source>Lives in a herd, grazes, and charges at whatever hurts it or comes too close.</source>
        <translation>群居，吃草，会冲撞伤害它或靠得太近的目标。</translation>
    </message>
    <message>
        <source>A quick meat-eater that hunts in a small pack, which comes to its aid.</source>
        <translation>敏捷的食肉动物，结成小群捕猎，同伴会前来相助。</translation>
    </message>
    <message>
        <source>A strong, solitary meat-eater that roars, hunts and guards a wide territory.</source>
        <translation>强壮的独居食肉动物，会咆哮、捕猎并守卫广阔的领地。</translation>
    </message>
    <message>
        <source>Lives alone in water, and when hungry hunts fish and swimming players.</source>
        <translation>独居于水中，饥饿时捕猎鱼和游泳的玩家。</translation>
    </message>
    <message>
        <source>A peaceful flyer that lives in a flock, eats fish and flees when hurt.</source>
        <translation>温和的飞行动物，群居，吃鱼，受伤时逃跑。</translation>
    </message>
    <message>
        <source>The controller “%1” is not in this pack.</source>
        <translation>控制器“%1”不在此包中。</translation>
    </message>
    <message>
        <source>The game drops the controller “%1”, because of a mistake in %2.</source>
        <translation>由于 %2 中有错误，游戏会丢弃控制器“%1”。</translation>
    </message>
    <message>
        <source>Nothing runs the controller “%1”, so its animations never play.</source>
        <translation>控制器“%1”从未被运行，因此其动画不会播放。</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行它</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>播放 %1</translation>
    </message>
    <message>
        <source>Nothing plays “death”, but that name stops the body from tipping over, so the creature dies standing.</source>
        <translation>“death”从未被播放，但这个名称会阻止身体倒下，因此生物会站着死去。</translation>
    </message>
    <message>
        <source>Play it on death</source>
        <translation>死亡时播放</translation>
    </message>
    <message>
        <source>“death” does not hold its last frame, so after %1 s the body gets up again.</source>
        <translation>“death”不会停在最后一帧，因此 %1 秒后尸体会重新站起。</translation>
    </message>
    <message>
        <source>Hold the last frame</source>
        <translation>停在最后一帧</translation>
    </message>
    <message>
        <source>%1 is no flyer, so it never plays “%2”.</source>
        <translation>%1 不会飞，因此从不播放“%2”。</translation>
    </message>
    <message>
        <source>%1 has no roar attack or roar ability, so it never plays “%2”.</source>
        <translation>%1 没有咆哮攻击或咆哮能力，因此从不播放“%2”。</translation>
    </message>
    <message>
        <source>%1 neither grazes nor browses, so it never plays “%2”.</source>
        <translation>%1 既不吃草也不吃树叶，因此从不播放“%2”。</translation>
    </message>
    <message>
        <source>The mod ignores “%1”. %2</source>
        <translation>模组会忽略“%1”。%2</translation>
    </message>
    <message>
        <source>The model keeps its size: use the client settings&apos; render scale.</source>
        <translation>模型大小不变：请使用客户端设置中的渲染缩放。</translation>
    </message>
    <message>
        <source>The creature keeps its colours.</source>
        <translation>生物的颜色不变。</translation>
    </message>
    <message>
        <source>Mend %1 first: it cannot be read.</source>
        <translation>请先修复 %1：它无法读取。</translation>
    </message>
    <message>
        <source>There is no entry “%1” here.</source>
        <translation>这里没有条目“%1”。</translation>
    </message>
    <message>
        <source>Saddle and armour</source>
        <translation>鞍与盔甲</translation>
    </message>
    <message>
        <source>No pictures</source>
        <translation>没有图片</translation>
    </message>
    <message>
        <source>Journal preview</source>
        <translation>日志预览</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>移动图像</translation>
    </message>
    <message>
        <source>Turn the picture</source>
        <translation>旋转图像</translation>
    </message>
    <message>
        <source>Zoom the picture</source>
        <translation>缩放图像</translation>
    </message>
    <message>
        <source>There is no model to frame.</source>
        <translation>没有可取景的模型。</translation>
    </message>
    <message>
        <source>Auto-frame</source>
        <translation>自动取景</translation>
    </message>
    <message>
        <source>No animation controller is called “%1”, so none of its animations play.</source>
        <translation>没有名为“%1”的动画控制器，因此其动画都不会播放。</translation>
    </message>
    <message>
        <source>A render controller must supply the skin, but this has no textures, so the creature has none.</source>
        <translation>渲染控制器必须提供皮肤，但此控制器没有纹理，因此生物没有皮肤。</translation>
    </message>
    <message>
        <source>This draws armour even on a creature that wears none.</source>
        <translation>即使生物未穿盔甲，这也会绘制盔甲。</translation>
    </message>
    <message>
        <source>Draw it only when worn</source>
        <translation>仅在穿戴时绘制</translation>
    </message>
    <message>
        <source>Another variant is already called “%1”.</source>
        <translation>已有另一个变种名为“%1”。</translation>
    </message>
    <message>
        <source>Fill in by name</source>
        <translation>按名称填入</translation>
    </message>
    <message>
        <source>Replace with a table</source>
        <translation>替换为表格</translation>
    </message>
    <message>
        <source>Its clips are wired by hand, in %1.</source>
        <translation>它的片段是在 %1 中手动关联的。</translation>
    </message>
    <message>
        <source>It has no clip called “%1”.</source>
        <translation>它没有名为“%1”的片段。</translation>
    </message>
    <message>
        <source>Wired by hand</source>
        <translation>手动关联</translation>
    </message>
    <message>
        <source>Nothing plays</source>
        <translation>不播放</translation>
    </message>
    <message numerus="yes">
        <source>%n unused clip(s)</source>
        <translation>
            <numerusform>%n 个未使用的片段</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs a model in the pack, with a client entity.</source>
        <translation>这需要包中有模型及客户端实体。</translation>
    </message>
    <message>
        <source>It has no clips. Animate it in Blockbench, then import the model again.</source>
        <translation>它没有片段。请在 Blockbench 中制作动画，然后重新导入模型。</translation>
    </message>
    <message>
        <source>Unused clips: %1</source>
        <translation>未使用的片段：%1</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>Client settings</source>
        <translation>客户端设置</translation>
    </message>
    <message>
        <source>Import animations</source>
        <translation>导入动画</translation>
    </message>
    <message>
        <source>Players see no English name for it.</source>
        <translation>玩家看不到它的英文名称。</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>命名</translation>
    </message>
    <message>
        <source>It makes no sound.</source>
        <translation>它不会发出声音。</translation>
    </message>
    <message>
        <source>Add sounds</source>
        <translation>添加音效</translation>
    </message>
    <message>
        <source>It drops nothing.</source>
        <translation>它不掉落任何物品。</translation>
    </message>
    <message>
        <source>Add drops</source>
        <translation>添加掉落物</translation>
    </message>
    <message>
        <source>No mob with a voice is called “%1”.</source>
        <translation>没有名为“%1”且有叫声的生物。</translation>
    </message>
    <message>
        <source>Borrow a voice</source>
        <translation>借用叫声</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Each time it comes to rest</source>
        <translation>每次停下时</translation>
    </message>
    <message>
        <source>Footstep</source>
        <translation>脚步声</translation>
    </message>
    <message>
        <source>Twice in each stride</source>
        <translation>每个步伐周期两次</translation>
    </message>
    <message>
        <source>Roar</source>
        <translation>咆哮</translation>
    </message>
    <message>
        <source>When it roars</source>
        <translation>咆哮时</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>When it lands a blow</source>
        <translation>攻击命中时</translation>
    </message>
    <message>
        <source>Eating</source>
        <translation>进食</translation>
    </message>
    <message>
        <source>When it eats or grazes</source>
        <translation>进食或吃草时</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>When it takes damage</source>
        <translation>受到伤害时</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>When it dies</source>
        <translation>死亡时</translation>
    </message>
    <message>
        <source>Its own sounds play through its animations, so it needs a model first.</source>
        <translation>自有音效通过动画播放，因此它需要先有模型。</translation>
    </message>
    <message>
        <source>Its own sounds need a client entity, which format 1 settings lack.</source>
        <translation>自有音效需要客户端实体，而格式 1 的设置没有。</translation>
    </message>
    <message>
        <source>Nothing plays this sound until the creature has an animation for “%1”.</source>
        <translation>在生物拥有“%1”的动画之前，此音效不会播放。</translation>
    </message>
    <message>
        <source>The pack has no place for this file.</source>
        <translation>包中没有可存放此文件的位置。</translation>
    </message>
    <message>
        <source>Play it through its animation</source>
        <translation>通过动画播放</translation>
    </message>
    <message>
        <source>Where an animation names it</source>
        <translation>动画中指定它时</translation>
    </message>
    <message>
        <source>Nothing would play a sound called “%1”. Choose one of: %2.</source>
        <translation>名为“%1”的音效不会被播放。请从以下选择：%2。</translation>
    </message>
    <message>
        <source>Add the sound %1</source>
        <translation>添加音效 %1</translation>
    </message>
    <message>
        <source>No animation plays this sound.</source>
        <translation>没有动画播放此音效。</translation>
    </message>
    <message>
        <source>Its territory (%1) is wider than its follow range, so it ignores players who are more than %2 blocks away.</source>
        <translation>它的领地（%1）大于跟随距离，因此会忽略 %2 格以外的玩家。</translation>
    </message>
    <message>
        <source>Raise the follow range to %1</source>
        <translation>将跟随距离提高到 %1</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>围栏</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>不定</translation>
    </message>
    <message>
        <source>%1 tries at %2%</source>
        <translation>尝试 %1 次，概率 %2%</translation>
    </message>
    <message>
        <source>An overlay has its own table, where edits are made too.</source>
        <translation>某个叠加层有自己的表，编辑也会应用到那里。</translation>
    </message>
    <message>
        <source>“At most” cannot be below “At least”, which is %1.</source>
        <translation>“至多”不能小于“至少”（%1）。</translation>
    </message>
    <message>
        <source>%1 has no drop like this one, and was not changed.</source>
        <translation>%1 没有类似的掉落物，因此未更改。</translation>
    </message>
    <message>
        <source>No biome has its fossils, since “%1” matches none.</source>
        <translation>“%1”不匹配任何生物群系，因此哪里都没有它的化石。</translation>
    </message>
    <message>
        <source>Choose biomes</source>
        <translation>选择生物群系</translation>
    </message>
    <message>
        <source>Use the Overworld</source>
        <translation>使用主世界</translation>
    </message>
    <message>
        <source>Nobody can make it, since its parent “%1” cannot be had.</source>
        <translation>它的亲本“%1”无法获得，因此无法培育出它。</translation>
    </message>
    <message>
        <source>Choose parents</source>
        <translation>选择亲本</translation>
    </message>
    <message>
        <source>players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>players, fish, squid, dolphins and guardians</source>
        <translation>玩家、鱼、鱿鱼、海豚和守卫者</translation>
    </message>
    <message>
        <source>fish, squid, dolphins and guardians</source>
        <translation>鱼、鱿鱼、海豚和守卫者</translation>
    </message>
    <message>
        <source>Adults hunt %1.</source>
        <translation>成体会捕猎%1。</translation>
    </message>
    <message>
        <source>They hunt %1.</source>
        <translation>它们会捕猎%1。</translation>
    </message>
    <message>
        <source>Adults fight back when hurt.</source>
        <translation>成体受伤时会反击。</translation>
    </message>
    <message>
        <source>Deals %1 damage (%2 hearts) to everything up to %3 blocks ahead of its centre.</source>
        <translation>对其中心前方 %3 格内的所有目标造成 %1 点伤害（%2 颗心）。</translation>
    </message>
    <message>
        <source>Deals %1 damage (%2 hearts) to the nearest thing up to %3 blocks ahead of its centre.</source>
        <translation>对其中心前方 %3 格内最近的目标造成 %1 点伤害（%2 颗心）。</translation>
    </message>
    <message>
        <source>Each picture has the skin&apos;s layout, and is transparent outside the gear. Without one, that gear works but cannot be seen.</source>
        <translation>每张图片的布局与皮肤相同，装备以外的部分透明。没有图片时，装备仍然有效，但不可见。</translation>
    </message>
    <message>
        <source>Only one bred baby in ten is drawn by these odds. Summoned and capsule creatures are “default”.</source>
        <translation>繁殖出的幼体只有十分之一按这些概率抽取。召唤的和来自胶囊的生物为“default”。</translation>
    </message>
    <message>
        <source>%1 blocks/s</source>
        <translation>%1 格/秒</translation>
    </message>
    <message>
        <source>about every %1</source>
        <translation>约每 %1 一次</translation>
    </message>
    <message>
        <source>No effect: the mod never passes the call on.</source>
        <translation>无效：模组从不传递呼唤。</translation>
    </message>
    <message>
        <source>Its follow range limits this to %1 blocks.</source>
        <translation>跟随距离将此限制为 %1 格。</translation>
    </message>
    <message>
        <source>It gives up after 12 s, so a meal this long never feeds it.</source>
        <translation>它会在 12 秒后放弃，因此这么长的进食永远无法让它吃到东西。</translation>
    </message>
    <message>
        <source>%1 of its own</source>
        <translation>%1 个自有</translation>
    </message>
    <message>
        <source>No effect: nothing makes it charge, roar or dive.</source>
        <translation>无效：没有什么会让它冲撞、咆哮或俯冲。</translation>
    </message>
    <message>
        <source>Only the journal shows this. Every baby grows up in 20 min.</source>
        <translation>此项仅在日志中显示。所有幼体都在 20 分钟内长大。</translation>
    </message>
    <message>
        <source>No effect: every creature strikes once a second.</source>
        <translation>无效：所有生物都是每秒攻击一次。</translation>
    </message>
    <message>
        <source>A peaceful animal that flees when hurt, follows wheat and breeds.</source>
        <translation>温和的动物，受伤时逃跑，会跟随小麦并繁殖。</translation>
    </message>
    <message>
        <source>Leaves players alone until it is hurt, then fights back with its kin.</source>
        <translation>不主动招惹玩家，受伤后会与同类一起反击。</translation>
    </message>
    <message>
        <source>Attacks any player that it sees, and despawns far from them.</source>
        <translation>攻击看到的任何玩家，远离玩家时会消失。</translation>
    </message>
    <message>
        <source>A harmless creature that swims about, and cannot breathe on land.</source>
        <translation>四处游动的无害生物，无法在陆地上呼吸。</translation>
    </message>
    <message>
        <source>A harmless creature that flies about, and flees when hurt.</source>
        <translation>四处飞行的无害生物，受伤时逃跑。</translation>
    </message>
    <message>
        <source>%1 The game does not read this file.</source>
        <translation>%1 游戏不会读取此文件。</translation>
    </message>
    <message>
        <source>Loot tables</source>
        <translation>战利品表</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Spawn rules</source>
        <translation>生成规则</translation>
    </message>
    <message>
        <source>Loot table</source>
        <translation>战利品表</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Summon one</source>
        <translation>召唤一只</translation>
    </message>
    <message>
        <source>%1 replaces one of the game&apos;s own files.</source>
        <translation>%1 会替换游戏自带的一个文件。</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 1.2.0.</source>
        <translation>“%1”不是 1.2.0 这样的版本号。</translation>
    </message>
    <message>
        <source>The mod can name a species only if its id has just a-z, 0-9 and “_”. “%1” would do.</source>
        <translation>只有 ID 仅含 a-z、0-9 和“_”时，模组才能指定该物种。可改用“%1”。</translation>
    </message>
    <message>
        <source>A Normal type that walks on land and sleeps in the dark.</source>
        <translation>一般属性，在陆地上行走，在黑暗中睡觉。</translation>
    </message>
    <message>
        <source>A Water type that breathes under water and avoids land.</source>
        <translation>水属性，能在水下呼吸，会避开陆地。</translation>
    </message>
    <message>
        <source>A Normal and Flying type that can fly, and avoids water.</source>
        <translation>一般和飞行属性，能飞行，会避开水。</translation>
    </message>
    <message>
        <source>Changes some fields of a species that exists, and leaves the rest as they are.</source>
        <translation>更改现有物种的部分字段，其余保持不变。</translation>
    </message>
    <message>
        <source>These particle effects were left out, because neither the pack nor its libraries define them: %1. To keep the mod&apos;s own, add its jar as a library and update from the model.</source>
        <translation>包及其库都未定义以下粒子效果，因此未包含：%1。若要保留模组自带的效果，请将其 jar 添加为库，然后从模型更新。</translation>
    </message>
    <message>
        <source>There is no particle effect “%1”, so the mod drops every animation in this file.</source>
        <translation>没有粒子效果“%1”，因此模组会丢弃此文件中的所有动画。</translation>
    </message>
    <message>
        <source>The model wears “%1” and has no plain texture to match, so that is its normal skin.</source>
        <translation>模型使用“%1”，且没有对应的普通纹理，因此将其作为常规皮肤。</translation>
    </message>
    <message>
        <source>The model wears “%1”, which looks like the shiny skin. The normal one is “%2”.</source>
        <translation>模型使用的“%1”似乎是异色皮肤。常规皮肤为“%2”。</translation>
    </message>
    <message>
        <source>Add one to your party</source>
        <translation>添加一只到你的队伍</translation>
    </message>
    <message>
        <source>Resolver</source>
        <translation>解析器</translation>
    </message>
    <message>
        <source>The mod skips this file: here it reads only names that end in “%1”.</source>
        <translation>模组会跳过此文件：在这里它只读取名称以“%1”结尾的文件。</translation>
    </message>
    <message>
        <source>Other file</source>
        <translation>其他文件</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>增补</translation>
    </message>
    <message>
        <source>Poser</source>
        <translation>姿势器</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Spawn pool</source>
        <translation>生成池</translation>
    </message>
    <message>
        <source>Pokédex</source>
        <translation>宝可梦图鉴</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Spawn pools, evolutions and commands cannot name “%1”, because the mod drops “-” and “.” from an id there. “%2” would do.</source>
        <translation>生成池、进化和命令无法指定“%1”，因为模组在这些地方会去掉 ID 中的“-”和“.”。可改用“%2”。</translation>
    </message>
    <message>
        <source>Without an id, the mod cannot tell this evolution from another.</source>
        <translation>没有 ID，模组就无法区分此进化与其他进化。</translation>
    </message>
    <message>
        <source>This evolution needs no held item, yet destroys whatever is held.</source>
        <translation>此进化不需要携带物品，却会销毁所携带的任何物品。</translation>
    </message>
    <message>
        <source>Keep the item</source>
        <translation>保留物品</translation>
    </message>
    <message>
        <source>This drop names no item, so nothing falls.</source>
        <translation>此掉落物未指定物品，因此不会掉落任何东西。</translation>
    </message>
    <message>
        <source>The game has no “step” keyframes, so it slides between poses that were meant to be held.</source>
        <translation>游戏没有“step”关键帧，因此本应保持的姿势之间会平滑过渡。</translation>
    </message>
    <message>
        <source>Hold the poses</source>
        <translation>保持姿势</translation>
    </message>
    <message>
        <source>The bone does not turn this way.</source>
        <translation>骨骼不会这样旋转。</translation>
    </message>
    <message>
        <source>The bone does not move this way.</source>
        <translation>骨骼不会这样移动。</translation>
    </message>
    <message>
        <source>The bone shrinks to nothing.</source>
        <translation>骨骼会缩小到消失。</translation>
    </message>
    <message>
        <source>The animation stays at its first frame.</source>
        <translation>动画会停在第一帧。</translation>
    </message>
    <message>
        <source>There is no delay.</source>
        <translation>不会有延迟。</translation>
    </message>
    <message>
        <source>The game drops this whole file, so none of its animations play.</source>
        <translation>游戏会丢弃整个文件，因此其动画都不会播放。</translation>
    </message>
    <message>
        <source>The game drops this controller, so none of its animations play.</source>
        <translation>游戏会丢弃此控制器，因此其动画都不会播放。</translation>
    </message>
    <message>
        <source>A controller needs “states”.</source>
        <translation>控制器需要“states”。</translation>
    </message>
    <message>
        <source>It starts in “%1”, but has no such state.</source>
        <translation>它的初始状态为“%1”，但没有这个状态。</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>以 %1 为初始状态</translation>
    </message>
    <message>
        <source>Transitions are a list, in which each names one state and its condition.</source>
        <translation>转换是一个列表，每项指定一个状态及其条件。</translation>
    </message>
    <message>
        <source>Split it</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>The creature never makes this change of state.</source>
        <translation>生物永远不会进行此状态转换。</translation>
    </message>
    <message>
        <source>There is no state “%1”.</source>
        <translation>没有状态“%1”。</translation>
    </message>
    <message>
        <source>The game ignores a bare name here, so “%1” never plays.</source>
        <translation>游戏会忽略此处单独的名称，因此“%1”不会播放。</translation>
    </message>
    <message>
        <source>No transition ever leads to this state, so it never plays “%1”.</source>
        <translation>没有转换通向此状态，因此它不会播放“%1”。</translation>
    </message>
    <message>
        <source>“%1” does not loop, so after %2 s the creature freezes in its last pose.</source>
        <translation>“%1”不循环，因此 %2 秒后生物会僵在最后的姿势。</translation>
    </message>
    <message>
        <source>“%1” does not loop, so after %2 s the creature drops to its rest pose.</source>
        <translation>“%1”不循环，因此 %2 秒后生物会回到静止姿势。</translation>
    </message>
    <message>
        <source>Make it loop</source>
        <translation>设为循环</translation>
    </message>
    <message>
        <source>This waits for an animation that loops or has no length, so the creature never goes on to “%1”.</source>
        <translation>这里等待的动画是循环的或没有长度，因此生物永远不会进入“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not valid Molang. %2</source>
        <translation>“%1”不是有效的 Molang。%2</translation>
    </message>
    <message>
        <source>This game runs no commands or events here.</source>
        <translation>此游戏不会在这里运行命令或事件。</translation>
    </message>
    <message>
        <source>“%1” means nothing there.</source>
        <translation>“%1”在那里没有意义。</translation>
    </message>
    <message>
        <source>This game has no “%1”, so that is always 0.</source>
        <translation>此游戏没有“%1”，因此它始终为 0。</translation>
    </message>
    <message>
        <source>“%1” is never “%2”. It is one of: %3.</source>
        <translation>“%1”不可能是“%2”。它是以下之一：%3。</translation>
    </message>
    <message>
        <source>With a “;” but no “return”, this is always 0.</source>
        <translation>有“;”却没有“return”，结果始终为 0。</translation>
    </message>
    <message>
        <source>The game skips this line.</source>
        <translation>游戏会跳过此行。</translation>
    </message>
    <message>
        <source>The animation never shows.</source>
        <translation>动画永远不会显示。</translation>
    </message>
    <message>
        <source>Client entity</source>
        <translation>客户端实体</translation>
    </message>
    <message>
        <source>Animation controller</source>
        <translation>动画控制器</translation>
    </message>
    <message>
        <source>Render controller</source>
        <translation>渲染控制器</translation>
    </message>
    <message>
        <source>%1 has no animation “%2”, so nothing plays here.</source>
        <translation>%1 没有动画“%2”，因此这里不会播放任何内容。</translation>
    </message>
    <message>
        <source>Run it from the client entity</source>
        <translation>从客户端实体运行它</translation>
    </message>
    <message>
        <source>“%1” is a controller, and a state plays only clips, so nothing plays here.</source>
        <translation>“%1”是控制器，而状态只能播放片段，因此这里不会播放任何内容。</translation>
    </message>
    <message>
        <source>%1 has no sound “%2”, so nothing is heard here.</source>
        <translation>%1 没有音效“%2”，因此这里不会发声。</translation>
    </message>
    <message>
        <source>%1 has no particle “%2”, so none shows here.</source>
        <translation>%1 没有粒子“%2”，因此这里不会显示粒子。</translation>
    </message>
    <message>
        <source>This layer is not drawn.</source>
        <translation>此图层不会绘制。</translation>
    </message>
    <message>
        <source>These bones are always hidden.</source>
        <translation>这些骨骼始终隐藏。</translation>
    </message>
    <message>
        <source>These bones get the plain material.</source>
        <translation>这些骨骼会使用普通材质。</translation>
    </message>
    <message>
        <source>No model is chosen here.</source>
        <translation>这里未选择模型。</translation>
    </message>
    <message>
        <source>This render controller has no “%1”.</source>
        <translation>此渲染控制器没有“%1”。</translation>
    </message>
    <message>
        <source>%1 has nothing for “%2”.</source>
        <translation>%1 中没有与“%2”对应的内容。</translation>
    </message>
    <message>
        <source>What this render controller draws never shows.</source>
        <translation>此渲染控制器绘制的内容永远不会显示。</translation>
    </message>
    <message>
        <source>Biome tag</source>
        <translation>生物群系标签</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>包</translation>
    </message>
    <message>
        <source>This server has no world “%1” yet. Start it once.</source>
        <translation>此服务器还没有世界“%1”。请先启动一次。</translation>
    </message>
    <message>
        <source>A server does not load resource packs. Each player must copy the one in %1 to the “resourcepacks” folder of their own game. Or export the pack, host its resources zip, and give that address as “resource-pack” in server.properties.</source>
        <translation>服务器不会加载资源包。每位玩家都必须将 %1 中的资源包复制到自己游戏的“resourcepacks”文件夹。或者导出此包，托管其资源 zip，并将地址填入 server.properties 的“resource-pack”。</translation>
    </message>
    <message>
        <source>%1 is not in this world&apos;s “mods” folder. Without it, the creatures will not appear.</source>
        <translation>此世界的“mods”文件夹中没有 %1。缺少它，生物不会出现。</translation>
    </message>
    <message>
        <source>This world was last played in Minecraft %1, but the pack is for %2 on %3.</source>
        <translation>此世界上次是在 Minecraft %1 中游玩的，但此包适用于 %3 上的 %2。</translation>
    </message>
    <message>
        <source>This is set for all the items of its pool. Change it in the loot table.</source>
        <translation>此项是为其随机池中的所有物品设置的。请在战利品表中更改。</translation>
    </message>
    <message>
        <source>This number is worked out by a formula. Change it in the loot table.</source>
        <translation>此数字由公式算出。请在战利品表中更改。</translation>
    </message>
    <message>
        <source>“%1” is not a known type here, and an unknown one stops the table loading.</source>
        <translation>“%1”不是此处已知的类型，未知类型会导致表无法加载。</translation>
    </message>
    <message>
        <source>“%1” leads back to this table, so it gives nothing here.</source>
        <translation>“%1”会引用回此表，因此在这里不会产出任何东西。</translation>
    </message>
    <message>
        <source>Minecraft %1 needs the tag in “%2”.</source>
        <translation>Minecraft %1 需要将标签写在“%2”中。</translation>
    </message>
    <message>
        <source>Minecraft %1 ignores “%2”, so this test always passes there.</source>
        <translation>Minecraft %1 会忽略“%2”，因此此测试在该版本中总是通过。</translation>
    </message>
    <message>
        <source>Minecraft %1 needs the “type” of a range, and loads no data without it.</source>
        <translation>Minecraft %1 需要范围的“type”，缺少它就不会加载任何数据。</translation>
    </message>
    <message>
        <source>“min” is above “max”, so this is always %1.</source>
        <translation>“min”大于“max”，因此结果始终为 %1。</translation>
    </message>
    <message>
        <source>Minecraft %1 reads %2 as %3.</source>
        <translation>Minecraft %1 会将 %2 读作 %3。</translation>
    </message>
    <message>
        <source>Minecraft %1 ignores “%2” and reads “%3”, so these counts and chances do nothing there.</source>
        <translation>Minecraft %1 会忽略“%2”而读取“%3”，因此这些数量和概率在该版本中无效。</translation>
    </message>
    <message>
        <source>Write both spellings</source>
        <translation>同时写入两种写法</translation>
    </message>
    <message>
        <source>This drops differently in Minecraft %1 than in %2.</source>
        <translation>此项在 Minecraft %1 与 %2 中的掉落不同。</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>随机池 %1</translation>
    </message>
    <message>
        <source>There is no file %1, so this is silent.</source>
        <translation>没有文件 %1，因此不会发声。</translation>
    </message>
    <message>
        <source>%1 is not Ogg Vorbis, so the game cannot play it.</source>
        <translation>%1 不是 Ogg Vorbis，因此游戏无法播放。</translation>
    </message>
    <message>
        <source>Sound events</source>
        <translation>声音事件</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>It replaces a sound of the game.</source>
        <translation>它会替换游戏的一个音效。</translation>
    </message>
    <message>
        <source>%1 is not mono, so it will not come from the creature or fade with distance.</source>
        <translation>%1 不是单声道，因此声音不会从生物处发出，也不会随距离衰减。</translation>
    </message>
    <message>
        <source>“%1” leads back to this tag, which can stop the game loading its data.</source>
        <translation>“%1”会引用回此标签，可能导致游戏无法加载数据。</translation>
    </message>
    <message>
        <source>“%1” leads back to this tag, so the game drops the whole tag.</source>
        <translation>“%1”会引用回此标签，因此游戏会丢弃整个标签。</translation>
    </message>
    <message>
        <source>Hit zones and seats</source>
        <translation>受击箱和座位</translation>
    </message>
    <message>
        <source>Convert it to PNG</source>
        <translation>转换为 PNG</translation>
    </message>
    <message>
        <source>The game cannot show this picture. %1</source>
        <translation>游戏无法显示此图片。%1</translation>
    </message>
    <message>
        <source>This is a %1 picture, whatever its name, and the game takes only PNG.</source>
        <translation>无论名称如何，这都是一张 %1 图片，而游戏只接受 PNG。</translation>
    </message>
    <message>
        <source>%1 is %2 × %3 pixels, but the texture size of %4 is %5 × %6, so it is stretched out of shape.</source>
        <translation>%1 为 %2 × %3 像素，但 %4 的纹理尺寸为 %5 × %6，因此会被拉伸变形。</translation>
    </message>
    <message>
        <source>%1 is %2 × %3 pixels, but the faces of %4 need %5 × %6.</source>
        <translation>%1 为 %2 × %3 像素，但 %4 的面需要 %5 × %6。</translation>
    </message>
    <message>
        <source>Put the model on yourself</source>
        <translation>将模型套用到自己身上</translation>
    </message>
    <message>
        <source>Take it off again</source>
        <translation>再将其取下</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>%1 defines “%2” too. The game uses this one, whose path sorts last.</source>
        <translation>%1 也定义了“%2”。游戏会使用路径排序靠后的当前文件。</translation>
    </message>
    <message>
        <source>%1 defines “%2” too, and its path sorts last, so players never see this one.</source>
        <translation>%1 也定义了“%2”，且其路径排序靠后，因此玩家看不到当前这个。</translation>
    </message>
    <message>
        <source>%1 still names “%2”, in line %3.</source>
        <translation>%1 的第 %3 行仍引用“%2”。</translation>
    </message>
    <message>
        <source>It cannot get its own %1. %2</source>
        <translation>它无法获得自己的 %1。%2</translation>
    </message>
    <message>
        <source>%1 still names “%2”.</source>
        <translation>%1 仍引用“%2”。</translation>
    </message>
    <message>
        <source>%1 may also be used by %2, which cannot be read.</source>
        <translation>无法读取的 %2 可能也在使用 %1。</translation>
    </message>
    <message>
        <source>%1 This creature now has its own copy, %2.</source>
        <translation>%1 此生物现在有了自己的副本 %2。</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>还原 %1</translation>
    </message>
    <message>
        <source>There is no field “%1” here.</source>
        <translation>这里没有字段“%1”。</translation>
    </message>
    <message>
        <source>“%1” cannot take a value of that sort.</source>
        <translation>“%1”不接受这种类型的值。</translation>
    </message>
    <message>
        <source>It needs “%1”.</source>
        <translation>它需要“%1”。</translation>
    </message>
    <message>
        <source>This cannot be taken away.</source>
        <translation>此项无法移除。</translation>
    </message>
    <message>
        <source>These cannot be rearranged.</source>
        <translation>这些项无法重新排序。</translation>
    </message>
    <message>
        <source>This cannot be set as a whole. Set its parts one by one.</source>
        <translation>此项无法整体设置。请逐一设置各部分。</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>可加载</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>可显示</translation>
    </message>
    <message>
        <source>Animates</source>
        <translation>有动画</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>已命名</translation>
    </message>
    <message>
        <source>Appears</source>
        <translation>会出现</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>已收录</translation>
    </message>
    <message>
        <source>It has no model, so it is invisible.</source>
        <translation>它没有模型，因此不可见。</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Choose a skin</source>
        <translation>选择皮肤</translation>
    </message>
    <message>
        <source>Its skin is missing or cannot be read.</source>
        <translation>它的皮肤缺失或无法读取。</translation>
    </message>
    <message>
        <source>The skin of “%1” is missing or cannot be read.</source>
        <translation>“%1”的皮肤缺失或无法读取。</translation>
    </message>
    <message>
        <source>Choose clips</source>
        <translation>选择片段</translation>
    </message>
    <message>
        <source>No animation plays, so it is as stiff as a statue.</source>
        <translation>没有动画播放，因此它僵硬得像雕像。</translation>
    </message>
    <message>
        <source>It freezes whenever it stops.</source>
        <translation>它一停下就会僵住。</translation>
    </message>
    <message>
        <source>It slides along, with no animation for moving.</source>
        <translation>它没有移动动画，只会滑行。</translation>
    </message>
    <message>
        <source>“%1” does not apply here.</source>
        <translation>“%1”在此不适用。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 values.</source>
        <translation>文件中值的数量超过了上限 %1。</translation>
    </message>
    <message>
        <source>Idle</source>
        <comment>creature state</comment>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Walk</source>
        <comment>creature state</comment>
        <translation>行走</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>creature state</comment>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>Swim</source>
        <comment>creature state</comment>
        <translation>游泳</translation>
    </message>
    <message>
        <source>Hover</source>
        <comment>creature state</comment>
        <translation>悬停</translation>
    </message>
    <message>
        <source>Fly</source>
        <comment>creature state</comment>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>creature state</comment>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Roar</source>
        <comment>creature state</comment>
        <translation>咆哮</translation>
    </message>
    <message>
        <source>Graze</source>
        <comment>creature state</comment>
        <translation>吃草</translation>
    </message>
    <message>
        <source>Eat</source>
        <comment>creature state</comment>
        <translation>进食</translation>
    </message>
    <message>
        <source>Sit</source>
        <comment>creature state</comment>
        <translation>坐下</translation>
    </message>
    <message>
        <source>Sleep</source>
        <comment>creature state</comment>
        <translation>睡觉</translation>
    </message>
    <message>
        <source>Hurt</source>
        <comment>creature state</comment>
        <translation>受伤</translation>
    </message>
    <message>
        <source>Death</source>
        <comment>creature state</comment>
        <translation>死亡</translation>
    </message>
    <message>
        <source>The animations take more than the limit of %1 MiB of memory.</source>
        <translation>动画占用的内存超过了上限 %1 MiB。</translation>
    </message>
    <message>
        <source>The animation moves more than the limit of %1 bones.</source>
        <translation>动画移动的骨骼数超过了上限 %1。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 bones or locators.</source>
        <translation>模型的骨骼或定位器数超过了上限 %1。</translation>
    </message>
    <message>
        <source>Left out, as hidden in Blockbench: %1.</source>
        <translation>因在 Blockbench 中隐藏而未包含：%1。</translation>
    </message>
    <message>
        <source>Left out, as their Export switch is off in Blockbench: %1.</source>
        <translation>因在 Blockbench 中关闭了“导出”开关而未包含：%1。</translation>
    </message>
    <message>
        <source>Left out, as the game takes only cubes and locators: %1.</source>
        <translation>因游戏只接受立方体和定位器而未包含：%1。</translation>
    </message>
    <message>
        <source>Left out, as their pictures cannot be read: %1.</source>
        <translation>因图片无法读取而未包含：%1。</translation>
    </message>
    <message>
        <source>Left out, as Bestiary wires the animations by their names: %1.</source>
        <translation>因 Bestiary 按名称关联动画而未包含：%1。</translation>
    </message>
    <message>
        <source>Left out, as only the file&apos;s first geometry is taken: %1.</source>
        <translation>因只采用文件的第一个几何体而未包含：%1。</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>文件已损坏。</translation>
    </message>
    <message>
        <source>The file is not a PNG, JPEG or TGA picture.</source>
        <translation>文件不是 PNG、JPEG 或 TGA 图片。</translation>
    </message>
    <message>
        <source>It is longer than the limit of %1 characters.</source>
        <translation>长度超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>%1 is not this pack&apos;s own export, so it is kept, and the new one is %2.</source>
        <translation>%1 不是此包导出的，因此予以保留，新导出的为 %2。</translation>
    </message>
    <message>
        <source>Left out, as the creature does not wear them: %1.</source>
        <translation>因生物未使用而未包含：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The pack has %n error(s). The first is in %1: %2</source>
        <translation>
            <numerusform>包中有 %n 个错误。第一个位于 %1：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>a backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>a working file</source>
        <translation>工作文件</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>an archive</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>a link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>the game does not read it</source>
        <translation>游戏不会读取</translation>
    </message>
    <message>
        <source>This is a link to a folder, whose files can be neither checked nor exported. Put the folder itself in the pack.</source>
        <translation>这是指向文件夹的链接，其中的文件无法检查或导出。请将文件夹本身放入包中。</translation>
    </message>
    <message>
        <source>This folder cannot be read, so its files can be neither checked nor exported. Check its permissions.</source>
        <translation>无法读取此文件夹，因此其中的文件无法检查或导出。请检查其权限。</translation>
    </message>
    <message>
        <source>%1 holds no creatures of its own. Links to folders, such as %2, are not followed.</source>
        <translation>%1 本身不含生物。不会跟随指向文件夹的链接，例如 %2。</translation>
    </message>
    <message>
        <source>The game refuses it, so it does not exist.</source>
        <translation>游戏拒绝加载它，因此它不存在。</translation>
    </message>
    <message>
        <source>The game refuses %1.</source>
        <translation>游戏拒绝加载 %1。</translation>
    </message>
    <message>
        <source>%1 has never been saved.</source>
        <translation>%1 从未保存过。</translation>
    </message>
    <message>
        <source>It was saved as %1, which is now another creature. Rename that one first.</source>
        <translation>它曾保存为 %1，而那现在是另一个生物。请先重命名那个生物。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MiB, and over %3 times its own size.</source>
        <translation>%1 解压后超过了上限 %2 MiB，且超过自身大小的 %3 倍。</translation>
    </message>
    <message>
        <source>The names in %1 take more than the limit of %2 MiB.</source>
        <translation>%1 中的名称占用超过了上限 %2 MiB。</translation>
    </message>
    <message>
        <source>Cannot unpack %1: it is larger than its archive says.</source>
        <translation>无法解压 %1：它比压缩包所标示的更大。</translation>
    </message>
    <message>
        <source>The file is not read, since %1 would take more than the limit of %2 MiB of memory. Look for files in it that are far too large.</source>
        <translation>未读取此文件，因为 %1 占用的内存会超过上限 %2 MiB。请查找其中过大的文件。</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Type one of those.</source>
        <translation>“%1”可能表示 %2 或 %3。请输入其中之一。</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>请输入数字。</translation>
    </message>
    <message>
        <source>Type a number, or an amount such as %1.</source>
        <translation>请输入数字，或 %1 这样的数量。</translation>
    </message>
    <message>
        <source>“%1” is not a value for this field.</source>
        <translation>“%1”不是此字段的有效值。</translation>
    </message>
    <message>
        <source>This field takes whole numbers, and %1 is not one.</source>
        <translation>此字段只接受整数，而 %1 不是整数。</translation>
    </message>
    <message numerus="yes">
        <source>The list has %n more.</source>
        <translation>
            <numerusform>列表中还有 %n 项。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also delete %n file(s) that nothing else uses</source>
        <translation>
            <numerusform>同时删除 %n 个别处未使用的文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mend %n error(s) first. Click one to go there.</source>
        <translation>
            <numerusform>请先修复 %n 个错误。点击错误可转到相应位置。</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <translation>此项不能为空。</translation>
    </message>
    <message>
        <source>“%1” is not JSON. Text needs double quotes.</source>
        <translation>“%1”不是 JSON。文本需要加双引号。</translation>
    </message>
    <message>
        <source>Play “%1”</source>
        <translation>播放“%1”</translation>
    </message>
    <message>
        <source>There is no audio device to play it on.</source>
        <translation>没有可用于播放的音频设备。</translation>
    </message>
    <message>
        <source>Add a sound to %1</source>
        <translation>为 %1 添加音效</translation>
    </message>
    <message>
        <source>What is %1 for?</source>
        <translation>%1 用于什么？</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Add sound</source>
        <translation>添加音效</translation>
    </message>
    <message>
        <source>Replace sound</source>
        <translation>替换音效</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>选择音效</translation>
    </message>
    <message>
        <source>No sound yet</source>
        <translation>尚无音效</translation>
    </message>
    <message numerus="yes">
        <source>Problems lists %n more.</source>
        <translation>
            <numerusform>“问题”中还列有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Edits here are for all of them.</source>
        <translation>此处的编辑对它们全部生效。</translation>
    </message>
    <message>
        <source>An edit here makes a copy.</source>
        <translation>在此编辑会创建副本。</translation>
    </message>
    <message>
        <source>Range of the head</source>
        <translation>头部转动范围</translation>
    </message>
    <message>
        <source>%1 %2 (unscaled %3)</source>
        <translation>%1 %2（未缩放时为 %3）</translation>
    </message>
    <message>
        <source>No state plays “%1”. Choose it for one under Animations.</source>
        <translation>没有状态播放“%1”。请在“动画”中为某个状态选择它。</translation>
    </message>
    <message>
        <source>These clips are not in the model, and stay as they were: %1.</source>
        <translation>这些动画片段不在模型中，将保持原样：%1。</translation>
    </message>
    <message>
        <source>%1 Typing here changes it for all.</source>
        <translation>%1在此输入会对所有使用者生效。</translation>
    </message>
    <message>
        <source>No item is chosen, so this drops nothing.</source>
        <translation>未选择物品，因此不会掉落任何东西。</translation>
    </message>
    <message>
        <source>hunts and catches it</source>
        <translation>捕猎它，且追得上</translation>
    </message>
    <message>
        <source>hunts it, but cannot catch it</source>
        <translation>捕猎它，但追不上</translation>
    </message>
    <message>
        <source>has no attack</source>
        <translation>没有攻击方式</translation>
    </message>
    <message>
        <source>does it no damage</source>
        <translation>对它造不成伤害</translation>
    </message>
    <message numerus="yes">
        <source>kills it in %n blow(s) of %1, from %2 blocks</source>
        <translation>
            <numerusform>%n 击可将其杀死，每击 %1，攻击距离 %2 格</numerusform>
        </translation>
    </message>
    <message>
        <source>flees from it</source>
        <translation>逃离它</translation>
    </message>
    <message>
        <source>Top speeds, in blocks a second:</source>
        <translation>最高速度（格/秒）：</translation>
    </message>
    <message>
        <source>Ridden: %1 blocks a second, on a seat %2 blocks up</source>
        <translation>骑乘时：每秒 %1 格，座位高 %2 格</translation>
    </message>
    <message>
        <source>It cannot be ridden</source>
        <translation>它无法骑乘</translation>
    </message>
    <message>
        <source>Territory: %1 blocks</source>
        <translation>领地：%1 格</translation>
    </message>
    <message>
        <source>It guards no territory</source>
        <translation>它不守卫领地</translation>
    </message>
    <message>
        <source>Hungry after %1 min</source>
        <translation>%1 分钟后饥饿</translation>
    </message>
    <message>
        <source>Grown up after %1 min</source>
        <translation>%1 分钟后成年</translation>
    </message>
    <message>
        <source>It can break weak fences</source>
        <translation>它能破坏不牢固的栅栏</translation>
    </message>
    <message>
        <source>It cannot break fences</source>
        <translation>它无法破坏栅栏</translation>
    </message>
    <message>
        <source>Against others:</source>
        <translation>对阵其他生物：</translation>
    </message>
    <message>
        <source>Gives a creature&apos;s speeds, and how it fares against the others.</source>
        <translation>给出生物的各项速度，以及它对阵其他生物的表现。</translation>
    </message>
    <message>
        <source>No part of the model is where a rider would sit.</source>
        <translation>骑乘者所坐的位置没有模型的任何部位。</translation>
    </message>
    <message>
        <source>End the hitbox at the height of the back, for a rider.</source>
        <translation>使碰撞箱顶部与背部齐平，以便骑乘。</translation>
    </message>
    <message>
        <source>Groups: %1</source>
        <translation>组件组：%1</translation>
    </message>
    <message>
        <source>%1 is a creature of %2, whose rules of play Bestiary does not know.</source>
        <translation>%1 是 %2 的生物，Bestiary 不了解该游戏的玩法规则。</translation>
    </message>
    <message>
        <source>The game would not load %1.</source>
        <translation>游戏不会加载 %1。</translation>
    </message>
    <message>
        <source>%1 is a folder. Name a creature&apos;s file.</source>
        <translation>%1 是文件夹。请指定生物的文件。</translation>
    </message>
    <message>
        <source>The creatures must all be of one game.</source>
        <translation>所有生物必须属于同一游戏。</translation>
    </message>
    <message>
        <source>The creatures of %1 have no events.</source>
        <translation>%1 的生物没有事件。</translation>
    </message>
    <message>
        <source>With --event, the events decide whether it is a baby, so leave out --baby.</source>
        <translation>使用 --event 时，由事件决定它是否为幼体，因此请去掉 --baby。</translation>
    </message>
    <message>
        <source>There is no event “%1”. There is: %2</source>
        <translation>没有事件“%1”。现有事件：%2</translation>
    </message>
    <message>
        <source>--event needs a creature file, since a model alone has no events.</source>
        <translation>--event 需要生物文件，因为单独的模型没有事件。</translation>
    </message>
    <message>
        <source>Start with no group active, and fire this event. May be repeated.</source>
        <translation>从未激活任何组件组的状态开始，并触发此事件。可重复指定。</translation>
    </message>
    <message>
        <source>A menu has its own camera and pose, so leave out --%1.</source>
        <translation>菜单有自己的镜头和姿势，因此请去掉 --%1。</translation>
    </message>
    <message>
        <source>--view takes 3d, front, side, top, portrait or profile.</source>
        <translation>--view 的值须为 3d、front、side、top、portrait 或 profile。</translation>
    </message>
    <message>
        <source>--view %1 needs a creature whose game shows one in its menus.</source>
        <translation>--view %1 要求该生物所属的游戏在菜单中显示这种图像。</translation>
    </message>
    <message>
        <source>3d, front, side or top; or portrait or profile, as a game&apos;s menu has it.</source>
        <translation>3d、front、side 或 top；或 portrait、profile，与游戏菜单中的一致。</translation>
    </message>
    <message>
        <source>--pen takes a width and a length in whole blocks, each from 1 to %1, such as 20x30.</source>
        <translation>--pen 的值须为整数格的宽度和长度，各为 1 到 %1，例如 20x30。</translation>
    </message>
    <message>
        <source>--temperature takes a biome&apos;s base temperature, such as 0.8 for plains.</source>
        <translation>--temperature 的值须为生物群系的基础温度，例如平原为 0.8。</translation>
    </message>
    <message>
        <source>--minutes takes a number from 0 to %1.</source>
        <translation>--minutes 的值须为 0 到 %1 的数字。</translation>
    </message>
    <message>
        <source>--seed takes a whole number of at most 18 digits.</source>
        <translation>--seed 的值须为不超过 18 位的整数。</translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation>%1 时：</translation>
    </message>
    <message>
        <source>%1: health %2 of %3, hunger %4 of %5, comfort %6</source>
        <translation>%1：生命值 %2 / %3，饥饿值 %4 / %5，舒适度 %6</translation>
    </message>
    <message>
        <source>%1: dead</source>
        <translation>%1：已死亡</translation>
    </message>
    <message>
        <source>A trial takes at most %1 creatures.</source>
        <translation>一次试验最多容纳 %1 个生物。</translation>
    </message>
    <message>
        <source>More than the limit of %1 things have happened by %2. Ask for fewer minutes.</source>
        <translation>到 %2 时，发生的事情已超过上限 %1 件。请减少分钟数。</translation>
    </message>
    <message>
        <source>Puts one creature for each FILE in a pen, and says what happens.</source>
        <translation>为每个 FILE 在围栏中放入一个生物，并报告发生的情况。</translation>
    </message>
    <message>
        <source>The pen&apos;s width and length in blocks (32x32).</source>
        <translation>围栏的宽度和长度，以格计（32x32）。</translation>
    </message>
    <message>
        <source>The biome&apos;s base temperature (0.8, as on plains).</source>
        <translation>生物群系的基础温度（0.8，与平原相同）。</translation>
    </message>
    <message>
        <source>How long it lasts, in minutes of play (20).</source>
        <translation>持续多久，以游玩的分钟数计（20）。</translation>
    </message>
    <message>
        <source>The same number gives the same run (1).</source>
        <translation>相同的数字会得到相同的过程（1）。</translation>
    </message>
    <message>
        <source>%1 is now a library, so that your pack finds its models.</source>
        <translation>%1 现已添加为库，以便你的包找到其中的模型。</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>Menu preview</source>
        <translation>菜单预览</translation>
    </message>
    <message>
        <source>The particles that animations set off are left out.</source>
        <translation>动画触发的粒子未包含在内。</translation>
    </message>
    <message>
        <source>Roams at</source>
        <translation>漫游速度</translation>
    </message>
    <message>
        <source>blocks/s</source>
        <translation>格/秒</translation>
    </message>
    <message>
        <source>How fast it wanders, swims or flies with nothing else to do. A player walks at %1.</source>
        <translation>它无事可做时游荡、游泳或飞行的速度。玩家的行走速度为 %1。</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>The fastest of its behaviours, such as a charge or fleeing. A player sprints at %1.</source>
        <translation>它各项行为（如冲撞或逃跑）中最快的速度。玩家的疾跑速度为 %1。</translation>
    </message>
    <message>
        <source>Ridden</source>
        <translation>骑乘时</translation>
    </message>
    <message>
        <source>How fast it carries a player in its own element.</source>
        <translation>它在自己擅长的环境中载着玩家的速度。</translation>
    </message>
    <message>
        <source>Hungry in</source>
        <translation>变饿用时</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>From a full meter to the hunting threshold, with nothing to eat.</source>
        <translation>没有食物时，从饱腹降到捕猎阈值所需的时间。</translation>
    </message>
    <message>
        <source>Pen side</source>
        <translation>围栏边长</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>格</translation>
    </message>
    <message>
        <source>The side of the smallest square pen that an adult is content with. A swimmer&apos;s pool is also that deep. A flyer needs none.</source>
        <translation>能让成体满意的最小正方形围栏的边长。水生动物的水池也要有这么深。飞行动物不需要围栏。</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>room to move</comment>
        <translation>空间</translation>
    </message>
    <message>
        <source>Company</source>
        <comment>others of its kind</comment>
        <translation>同伴</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>气候</translation>
    </message>
    <message>
        <source>Just hurt</source>
        <translation>刚受伤</translation>
    </message>
    <message>
        <source>Fed by hand</source>
        <translation>被亲手喂食</translation>
    </message>
    <message>
        <source>Rampage</source>
        <translation>暴走</translation>
    </message>
    <message>
        <source>Flee, within %1 blocks</source>
        <translation>逃跑（%1 格内）</translation>
    </message>
    <message>
        <source>A meal of plants about every %1</source>
        <translation>约每 %1 吃一餐植物</translation>
    </message>
    <message>
        <source>With nothing to eat, dead after %1</source>
        <translation>没有食物时，%1 后死亡</translation>
    </message>
    <message>
        <source>While content, it heals from one heart in %1</source>
        <translation>满意时，从一颗心恢复满需要 %1</translation>
    </message>
    <message>
        <source>It calls about every %1</source>
        <translation>约每 %1 叫一次</translation>
    </message>
    <message>
        <source>The journal shows health %1, attack %2 and speed %3</source>
        <translation>日志显示生命值 %1、攻击 %2、速度 %3</translation>
    </message>
    <message>
        <source>Leaves out terrain, paths, broken fences, breeding, genomes and vanilla mobs.</source>
        <translation>不考虑地形、路径、损坏的栅栏、繁殖、基因组和原版生物。</translation>
    </message>
    <message>
        <source>Targets, lowest number first</source>
        <translation>目标，数字小的优先</translation>
    </message>
    <message>
        <source>Actions, lowest number first</source>
        <translation>动作，数字小的优先</translation>
    </message>
    <message>
        <source>Of other mods</source>
        <translation>来自其他模组</translation>
    </message>
    <message>
        <source>within %1 blocks</source>
        <translation>%1 格内</translation>
    </message>
    <message>
        <source>when hungry</source>
        <translation>饥饿时</translation>
    </message>
    <message>
        <source>adults</source>
        <translation>成体</translation>
    </message>
    <message>
        <source>%1–%2 blocks high</source>
        <translation>高 %1–%2 格</translation>
    </message>
    <message>
        <source>+%1 every %2</source>
        <translation>每 %2 +%1</translation>
    </message>
    <message>
        <source>never feeds it</source>
        <translation>从不能让它吃到东西</translation>
    </message>
    <message>
        <source>armed players</source>
        <translation>持有武器的玩家</translation>
    </message>
    <message>
        <source>This leaves out what other mods add.</source>
        <translation>这不包括其他模组添加的内容。</translation>
    </message>
    <message>
        <source>They must be fed by hand.</source>
        <translation>它们必须由玩家亲手喂食。</translation>
    </message>
    <message>
        <source>Once hungry, after %1: %2</source>
        <translation>%1 后变得饥饿，此时：%2</translation>
    </message>
    <message>
        <source>Adults hunt animals, pets, and species of up to %1.</source>
        <translation>成体会捕猎动物、宠物以及不超过 %1 的物种。</translation>
    </message>
    <message>
        <source>They hunt animals, pets, and species of up to %1.</source>
        <translation>它们会捕猎动物、宠物以及不超过 %1 的物种。</translation>
    </message>
    <message>
        <source>They defend their owner.</source>
        <translation>它们会保护主人。</translation>
    </message>
    <message>
        <source>Adults break weak fences in distress.</source>
        <translation>成体焦躁时会破坏不牢固的栅栏。</translation>
    </message>
    <message>
        <source>Adults break weak fences in a charge or in distress.</source>
        <translation>成体冲撞或焦躁时会破坏不牢固的栅栏。</translation>
    </message>
    <message>
        <source>Adults break weak fences in a charge.</source>
        <translation>成体冲撞时会破坏不牢固的栅栏。</translation>
    </message>
    <message>
        <source>In the biome</source>
        <translation>所在生物群系</translation>
    </message>
    <message>
        <source>When it is</source>
        <translation>饥饱状态</translation>
    </message>
    <message>
        <source>Well fed</source>
        <translation>吃饱</translation>
    </message>
    <message>
        <source>Hungry</source>
        <translation>饥饿</translation>
    </message>
    <message>
        <source>Starving</source>
        <translation>挨饿</translation>
    </message>
    <message>
        <source>It is distressed, and rampages through weak fences.</source>
        <translation>它很焦躁，会暴走并冲破不牢固的栅栏。</translation>
    </message>
    <message>
        <source>It is distressed.</source>
        <translation>它很焦躁。</translation>
    </message>
    <message>
        <source>It is too uneasy to heal or breed.</source>
        <translation>它过于不安，无法恢复生命或繁殖。</translation>
    </message>
    <message>
        <source>It heals, and is content enough to breed.</source>
        <translation>它会恢复生命，也满意到可以繁殖。</translation>
    </message>
    <message>
        <source>It is content enough to breed, but does not heal.</source>
        <translation>它满意到可以繁殖，但不会恢复生命。</translation>
    </message>
    <message>
        <source>distressed under %1</source>
        <translation>低于 %1 焦躁</translation>
    </message>
    <message>
        <source>breeds %1</source>
        <translation>繁殖 %1</translation>
    </message>
    <message>
        <source>heals %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>In a group of</source>
        <translation>群体数量</translation>
    </message>
    <message>
        <source>Side of the pool</source>
        <translation>水池边长</translation>
    </message>
    <message>
        <source>Side of the pen</source>
        <translation>围栏边长</translation>
    </message>
    <message>
        <source>Comfort settles at %1</source>
        <translation>舒适度稳定在 %1</translation>
    </message>
    <message>
        <source>temperature %1</source>
        <translation>温度 %1</translation>
    </message>
    <message>
        <source>%1 of %2 blocks</source>
        <translation>%1 / %2 格</translation>
    </message>
    <message>
        <source>Area of its ability</source>
        <translation>能力的作用范围</translation>
    </message>
    <message>
        <source>It cannot feed itself: its meals give less than it loses.</source>
        <translation>它无法养活自己：进食所得少于消耗。</translation>
    </message>
    <message>
        <source>It cannot feed itself: a kill restores nothing.</source>
        <translation>它无法养活自己：击杀猎物不会恢复饥饿值。</translation>
    </message>
    <message>
        <source>It cannot feed itself: it neither grazes nor hunts.</source>
        <translation>它无法养活自己：既不吃草也不捕猎。</translation>
    </message>
    <message>
        <source>Unless a player feeds it, it starves to death.</source>
        <translation>除非玩家喂食，否则它会饿死。</translation>
    </message>
    <message>
        <source>Unless a player feeds it, it stays hungry and does not heal.</source>
        <translation>除非玩家喂食，否则它会一直饥饿且不恢复生命。</translation>
    </message>
    <message>
        <source>Let a kill feed it</source>
        <translation>让击杀恢复饥饿值</translation>
    </message>
    <message>
        <source>Let it graze</source>
        <translation>让它吃草</translation>
    </message>
    <message>
        <source>It never breeds, because it has no “Breed” component.</source>
        <translation>它永远不会繁殖，因为它没有“繁殖”组件。</translation>
    </message>
    <message>
        <source>Let it breed</source>
        <translation>让它繁殖</translation>
    </message>
    <message>
        <source>It never breeds, because there is no food to give it.</source>
        <translation>它永远不会繁殖，因为没有可以喂它的食物。</translation>
    </message>
    <message>
        <source>This climate makes it unhappy in every biome that has its fossils, such as %1.</source>
        <translation>此气候使它在所有产出其化石的生物群系（如 %1）中都不舒适。</translation>
    </message>
    <message>
        <source>It can never catch its prey. It chases at %1, and even %2 flees at %3.</source>
        <translation>它永远追不上猎物。它的追赶速度为 %1，而就连 %2 的逃跑速度也有 %3。</translation>
    </message>
    <message>
        <source>It can never catch its prey, because it does not move.</source>
        <translation>它永远追不上猎物，因为它不会移动。</translation>
    </message>
    <message>
        <source>player walks</source>
        <translation>玩家行走</translation>
    </message>
    <message>
        <source>sprints</source>
        <comment>of a player</comment>
        <translation>疾跑</translation>
    </message>
    <message>
        <source>It flies no faster above %1.</source>
        <translation>超过 %1 后，它不会飞得更快。</translation>
    </message>
    <message>
        <source>It swims no faster above %1.</source>
        <translation>超过 %1 后，它不会游得更快。</translation>
    </message>
    <message>
        <source>Roaming</source>
        <translation>漫游</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Above %1 it flies faster only with a rider.</source>
        <translation>超过 %1 后，它只在有骑乘者时才会飞得更快。</translation>
    </message>
    <message>
        <source>roams at %1</source>
        <translation>漫游速度 %1</translation>
    </message>
    <message>
        <source>%1 on foot</source>
        <translation>步行 %1</translation>
    </message>
    <message>
        <source>No effect: it does not fly.</source>
        <translation>没有效果：它不会飞。</translation>
    </message>
    <message>
        <source>Each side of a pen is from 1 to %1 blocks.</source>
        <translation>围栏每边须为 1 到 %1 格。</translation>
    </message>
    <message>
        <source>%1 has more than the %2 behaviour components that a trial takes.</source>
        <translation>%1 的行为组件超过了试验的上限 %2 个。</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>宠物</translation>
    </message>
    <message>
        <source>Is tamed with beef, then follows and defends its owner, sits and breeds.</source>
        <translation>可用牛肉驯服，之后会跟随并保护主人，会坐下和繁殖。</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>坐骑</translation>
    </message>
    <message>
        <source>Is tamed with apples, then takes a saddle and is steered, sits and breeds.</source>
        <translation>可用苹果驯服，之后可装鞍操控，会坐下和繁殖。</translation>
    </message>
    <message>
        <source>Its model has no saddle, so players cannot see one. Choose a bone or a picture under Appearance.</source>
        <translation>它的模型没有鞍，因此玩家看不到鞍。请在“外观”中选择骨骼或图片。</translation>
    </message>
    <message>
        <source>It has no clip for sitting, so it sits without moving. Choose one under Animations.</source>
        <translation>它没有坐下的片段，因此坐下时没有动作。请在“动画”中选择一个。</translation>
    </message>
    <message>
        <source>It has no clip for attacking, so it strikes without moving. Choose one under Animations.</source>
        <translation>它没有攻击的片段，因此攻击时没有动作。请在“动画”中选择一个。</translation>
    </message>
    <message>
        <source>Import the baby&apos;s model</source>
        <translation>导入幼体模型</translation>
    </message>
    <message>
        <source>It counts as 0.</source>
        <translation>它会被视为 0。</translation>
    </message>
    <message>
        <source>The behavior pack has no animation controller “%1”.</source>
        <translation>行为包中没有动画控制器“%1”。</translation>
    </message>
    <message>
        <source>The behavior pack has no animation “%1”.</source>
        <translation>行为包中没有动画“%1”。</translation>
    </message>
    <message>
        <source>%1 has no event “%2”, so nothing happens.</source>
        <translation>%1 没有事件“%2”，因此什么都不会发生。</translation>
    </message>
    <message>
        <source>“%1” is not a material that is known here. Unless the game has it, the creature is invisible.</source>
        <translation>“%1”不是已知的材质。除非游戏中有此材质，否则该生物不可见。</translation>
    </message>
    <message>
        <source>Neither the game nor this pack has a material “%1”, so what is drawn with it is invisible.</source>
        <translation>游戏和此包中都没有材质“%1”，因此用它绘制的内容不可见。</translation>
    </message>
    <message>
        <source>Without a render controller, the creature is invisible.</source>
        <translation>没有渲染控制器，该生物不可见。</translation>
    </message>
    <message>
        <source>Add a render controller</source>
        <translation>添加渲染控制器</translation>
    </message>
    <message>
        <source>The pack&apos;s manifest asks only for %1, so the game passes this file over.</source>
        <translation>包的清单只要求 %1，因此游戏会跳过此文件。</translation>
    </message>
    <message>
        <source>textures/item_texture.json has no “%1”. Unless that is one of the game&apos;s own items, the spawn egg has no picture.</source>
        <translation>textures/item_texture.json 中没有“%1”。除非它是游戏自带的物品，否则刷怪蛋没有图片。</translation>
    </message>
    <message>
        <source>There is no texture “%1”, so the spawn egg has no picture.</source>
        <translation>没有纹理“%1”，因此刷怪蛋没有图片。</translation>
    </message>
    <message>
        <source>At a scale of 0, the creature is invisible.</source>
        <translation>缩放为 0 时，该生物不可见。</translation>
    </message>
    <message>
        <source>Its model has no cubes, so the creature is invisible.</source>
        <translation>它的模型没有立方体，因此该生物不可见。</translation>
    </message>
    <message>
        <source>As it spawns, none of these draws anything, so the creature is invisible.</source>
        <translation>它生成时，这些都不绘制任何内容，因此该生物不可见。</translation>
    </message>
    <message>
        <source>%1 is clear all over, so the creature is invisible.</source>
        <translation>%1 完全透明，因此该生物不可见。</translation>
    </message>
    <message>
        <source>The game does not load a file without “format_version”.</source>
        <translation>游戏不会加载没有“format_version”的文件。</translation>
    </message>
    <message>
        <source>A colour is written as “#” and six digits, such as #50a060.</source>
        <translation>颜色应写作“#”加六位十六进制数，例如 #50a060。</translation>
    </message>
    <message>
        <source>Without “%1”, this render controller draws nothing.</source>
        <translation>没有“%1”，此渲染控制器不会绘制任何内容。</translation>
    </message>
    <message>
        <source>This array is empty, so nothing is drawn from it.</source>
        <translation>此数组为空，因此不会从中绘制任何内容。</translation>
    </message>
    <message>
        <source>“%1” is among the arrays of %2, not of %3, so this draws nothing.</source>
        <translation>“%1”属于 %2 的数组，而不是 %3 的数组，因此这里不会绘制任何内容。</translation>
    </message>
    <message>
        <source>Format 1.8.0 has no “animate”, so none of these play.</source>
        <translation>格式 1.8.0 没有“animate”，因此这些都不会播放。</translation>
    </message>
    <message>
        <source>“minecraft:geometry” needs format 1.12.0. The game finds no model here, so what wears it is invisible.</source>
        <translation>“minecraft:geometry”需要格式 1.12.0。游戏在这里找不到模型，因此使用它的实体不可见。</translation>
    </message>
    <message>
        <source>Its head is turned by “%1”, which was wired by hand.</source>
        <translation>它的头部由“%1”转动，这是手动配置的。</translation>
    </message>
    <message>
        <source>%1 is of format 1.8.0, which plays only controllers.</source>
        <translation>%1 的格式为 1.8.0，只会播放控制器。</translation>
    </message>
    <message>
        <source>Its clips are wired by hand, in %1, so nothing plays these new ones yet: %2.</source>
        <translation>它的片段是在 %1 中手动配置的，因此这些新片段还不会播放：%2。</translation>
    </message>
    <message>
        <source>Its render controller is not at hand. If that is one of the game&apos;s, add the vanilla resource pack as a library.</source>
        <translation>找不到它的渲染控制器。如果那是游戏自带的，请将原版资源包添加为库。</translation>
    </message>
    <message>
        <source>%1 chooses this in a way of its own, so change it there.</source>
        <translation>%1 以自己的方式选择此项，请在那里更改。</translation>
    </message>
    <message>
        <source>As its groups have it</source>
        <translation>由其组件组决定</translation>
    </message>
    <message>
        <source>It has no spawn egg until that is turned on under Description.</source>
        <translation>在“描述”中开启刷怪蛋之前，它没有刷怪蛋。</translation>
    </message>
    <message>
        <source>Its egg has the picture “%1”, which is not at hand.</source>
        <translation>它的刷怪蛋使用图片“%1”，但找不到该图片。</translation>
    </message>
    <message>
        <source>The group “%1” does more than choose a skin, so remove it under Component groups.</source>
        <translation>组件组“%1”不只是选择皮肤，请在“组件组”中移除它。</translation>
    </message>
    <message>
        <source>A variant needs a name.</source>
        <translation>变种需要名称。</translation>
    </message>
    <message>
        <source>Its model has no bone “%1”.</source>
        <translation>它的模型没有骨骼“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s)</source>
        <translation>
            <numerusform>%n 个音效</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>两种颜色</translation>
    </message>
    <message>
        <source>These are kept in the resource pack, and this add-on has none.</source>
        <translation>这些内容保存在资源包中，而此附加包没有资源包。</translation>
    </message>
    <message>
        <source>In “%1”: %2</source>
        <translation>在“%1”中：%2</translation>
    </message>
    <message>
        <source>Nothing sets “variable.%1” for %2, so it counts as 0 and the game logs an error.</source>
        <translation>没有任何地方为 %2 设置“variable.%1”，因此它会被视为 0，且游戏会记录错误。</translation>
    </message>
    <message>
        <source>Anyone can saddle and ride an adult.</source>
        <translation>任何人都可以给成体装鞍并骑乘。</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>%1 blocks up.</source>
        <translation>高 %1 格。</translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) of its own, with their files.</source>
        <translation>
            <numerusform>%n 个自有音效及其文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Health and harm</source>
        <translation>生命与伤害</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>Taming and riding</source>
        <translation>驯服与骑乘</translation>
    </message>
    <message>
        <source>Breeding and growing</source>
        <translation>繁殖与成长</translation>
    </message>
    <message>
        <source>Items and trade</source>
        <translation>物品与交易</translation>
    </message>
    <message>
        <source>Sensors and timers</source>
        <translation>感应器与计时器</translation>
    </message>
    <message>
        <source>Goals, the most urgent first</source>
        <translation>意向，最紧急的在前</translation>
    </message>
    <message>
        <source>Other components</source>
        <translation>其他组件</translation>
    </message>
    <message>
        <source>Add seat</source>
        <translation>添加座位</translation>
    </message>
    <message>
        <source>It spawns</source>
        <translation>它生成时</translation>
    </message>
    <message>
        <source>It is born</source>
        <translation>它出生时</translation>
    </message>
    <message>
        <source>Another mob turns into it</source>
        <translation>其他生物转化为它时</translation>
    </message>
    <message>
        <source>Its fuse is lit</source>
        <translation>它的引信点燃时</translation>
    </message>
    <message>
        <source>the game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>from the start</source>
        <translation>从一开始</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>A function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>A script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>A timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Its spawn rules</source>
        <translation>它的生成规则</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Fires %1 on: %2</source>
        <translation>触发 %1，对象：%2</translation>
    </message>
    <message>
        <source>If: %1</source>
        <translation>如果：%1</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>One at random, each %1%</source>
        <translation>随机一项，各 %1%</translation>
    </message>
    <message>
        <source>One at random</source>
        <translation>随机一项</translation>
    </message>
    <message>
        <source>%1% of the time</source>
        <translation>%1% 的概率</translation>
    </message>
    <message>
        <source>As it comes into the world</source>
        <translation>进入世界时</translation>
    </message>
    <message>
        <source>During its life</source>
        <translation>存活期间</translation>
    </message>
    <message>
        <source>Fired from elsewhere, such as by a command</source>
        <translation>从别处触发，例如通过命令</translation>
    </message>
    <message>
        <source>Steps of other events</source>
        <translation>其他事件的步骤</translation>
    </message>
    <message>
        <source>Property %1</source>
        <translation>属性 %1</translation>
    </message>
    <message>
        <source>Create “%1”</source>
        <translation>创建“%1”</translation>
    </message>
    <message>
        <source>No event adds the group “%1”, so the entity never gets what is in it.</source>
        <translation>没有事件添加组件组“%1”，因此实体永远不会获得其中的内容。</translation>
    </message>
    <message>
        <source>Removing “%1” leaves the entity without: %2. What it started with does not come back.</source>
        <translation>移除“%1”会使实体失去：%2。它最初拥有的内容不会恢复。</translation>
    </message>
    <message>
        <source>Bring it back with a group</source>
        <translation>用组件组恢复</translation>
    </message>
    <message>
        <source>Commands and Molang could not name “%1”. Use letters, digits, “_”, “.”, “-” and “:”.</source>
        <translation>命令和 Molang 将无法指定“%1”。请使用字母、数字、“_”、“.”、“-”和“:”。</translation>
    </message>
    <message>
        <source>The game fires “%1” by that name, so it will not fire “%2”.</source>
        <translation>游戏按名称触发“%1”，因此不会触发“%2”。</translation>
    </message>
    <message>
        <source>%1, line %2: “%3” may not be this entity&apos;s alone, so it stays.</source>
        <translation>%1 第 %2 行：“%3”可能不只属于此实体，因此保持不变。</translation>
    </message>
    <message>
        <source>It will not move.</source>
        <translation>它不会移动。</translation>
    </message>
    <message>
        <source>Its blows do no damage.</source>
        <translation>它的攻击不会造成伤害。</translation>
    </message>
    <message>
        <source>It has nothing to shoot.</source>
        <translation>它没有可发射的东西。</translation>
    </message>
    <message>
        <source>It never picks a target.</source>
        <translation>它永远不会选择目标。</translation>
    </message>
    <message>
        <source>It never breeds.</source>
        <translation>它永远不会繁殖。</translation>
    </message>
    <message>
        <source>It cannot be told to sit.</source>
        <translation>无法命令它坐下。</translation>
    </message>
    <message>
        <source>Nothing gives it an owner.</source>
        <translation>它无法获得主人。</translation>
    </message>
    <message>
        <source>Nobody can mount it.</source>
        <translation>没有人能骑上它。</translation>
    </message>
    <message>
        <source>It has no home to go to.</source>
        <translation>它无家可回。</translation>
    </message>
    <message>
        <source>It never explodes.</source>
        <translation>它永远不会爆炸。</translation>
    </message>
    <message>
        <source>It has nothing to offer.</source>
        <translation>它没有可提供的东西。</translation>
    </message>
    <message>
        <source>It has no collision box, so it gets the game&apos;s default: 1 block wide and high.</source>
        <translation>它没有碰撞箱，因此使用游戏的默认值：宽、高各 1 格。</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>添加一个</translation>
    </message>
    <message>
        <source>%1 “%2” needs a component such as “%3”, and it has none.</source>
        <translation>%1 “%2”需要“%3”之类的组件，而它没有。</translation>
    </message>
    <message>
        <source>“%1” is a component, but here the game takes it for a group&apos;s name. Put it inside a group.</source>
        <translation>“%1”是组件，但在这里游戏会把它当作组件组的名称。请将它放入组件组中。</translation>
    </message>
    <message>
        <source>The game ignores “%1” here. What it holds belongs one level up.</source>
        <translation>游戏会忽略此处的“%1”。其中的内容应放在上一层。</translation>
    </message>
    <message>
        <source>The game ignores “%1” here. It belongs directly in “%2”.</source>
        <translation>游戏会忽略此处的“%1”。它应直接放在“%2”中。</translation>
    </message>
    <message>
        <source>The game ignores “%1” here. It belongs at the top of the file.</source>
        <translation>游戏会忽略此处的“%1”。它应放在文件的顶层。</translation>
    </message>
    <message>
        <source>if a player kills it</source>
        <translation>被玩家杀死时</translation>
    </message>
    <message>
        <source>on a condition</source>
        <translation>有条件</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No table chosen</source>
        <translation>未选择战利品表</translation>
    </message>
    <message>
        <source>No item chosen</source>
        <translation>未选择物品</translation>
    </message>
    <message>
        <source>The table %1</source>
        <translation>战利品表 %1</translation>
    </message>
    <message>
        <source>Where farm animals live</source>
        <translation>农场动物栖息的地方</translation>
    </message>
    <message>
        <source>Where monsters spawn</source>
        <translation>怪物生成的地方</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非 %1</translation>
    </message>
    <message>
        <source>In cave water</source>
        <translation>在洞穴的水中</translation>
    </message>
    <message>
        <source>In water</source>
        <translation>在水中</translation>
    </message>
    <message>
        <source>In lava</source>
        <translation>在熔岩中</translation>
    </message>
    <message>
        <source>On the surface and in caves</source>
        <translation>在地表和洞穴中</translation>
    </message>
    <message>
        <source>On the surface</source>
        <translation>在地表</translation>
    </message>
    <message>
        <source>In caves</source>
        <translation>在洞穴中</translation>
    </message>
    <message>
        <source>No place chosen</source>
        <translation>未选择地点</translation>
    </message>
    <message>
        <source>more with Looting</source>
        <translation>抢夺加成</translation>
    </message>
    <message>
        <source>enchanted</source>
        <translation>带附魔</translation>
    </message>
    <message>
        <source>One of: %1</source>
        <translation>其中之一：%1</translation>
    </message>
    <message>
        <source>drawn %1 times</source>
        <translation>抽取 %1 次</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>亮度 %1</translation>
    </message>
    <message>
        <source>height %1 to %2</source>
        <translation>高度 %1 到 %2</translation>
    </message>
    <message>
        <source>%1 at a time</source>
        <translation>每次 %1 只</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>where farm animals live</source>
        <translation>农场动物栖息的地方</translation>
    </message>
    <message>
        <source>most of the Overworld</source>
        <translation>主世界大部分地区</translation>
    </message>
    <message>
        <source>windswept hills</source>
        <translation>风袭丘陵</translation>
    </message>
    <message>
        <source>old growth taiga</source>
        <translation>原始针叶林</translation>
    </message>
    <message>
        <source>badlands</source>
        <translation>恶地</translation>
    </message>
    <message>
        <source>mushroom fields</source>
        <translation>蘑菇岛</translation>
    </message>
    <message>
        <source>rare variants of biomes</source>
        <translation>生物群系的稀有变种</translation>
    </message>
    <message>
        <source>dark forest</source>
        <translation>黑森林</translation>
    </message>
    <message>
        <source>snowy plains</source>
        <translation>雪原</translation>
    </message>
    <message>
        <source>deep oceans</source>
        <translation>深海</translation>
    </message>
    <message>
        <source>stony shore</source>
        <translation>石岸</translation>
    </message>
    <message>
        <source>There is no recipe “%1”.</source>
        <translation>没有功能配方“%1”。</translation>
    </message>
    <message>
        <source>added by %1</source>
        <translation>由 %1 添加</translation>
    </message>
    <message>
        <source>never added</source>
        <translation>从不添加</translation>
    </message>
    <message>
        <source>fired by the game</source>
        <translation>由游戏触发</translation>
    </message>
    <message>
        <source>fired by %1</source>
        <translation>由 %1 触发</translation>
    </message>
    <message>
        <source>replaced by %1</source>
        <translation>被 %1 替换</translation>
    </message>
    <message>
        <source>Added by: %1.</source>
        <translation>添加者：%1。</translation>
    </message>
    <message>
        <source>Removed by: %1.</source>
        <translation>移除者：%1。</translation>
    </message>
    <message>
        <source>Fired by: %1.</source>
        <translation>触发者：%1。</translation>
    </message>
    <message>
        <source>Nothing of this entity fires it. A command or another entity can.</source>
        <translation>此实体中没有任何内容会触发它。命令或其他实体可以触发。</translation>
    </message>
    <message>
        <source>These groups replace it: %1.</source>
        <translation>这些组件组会替换它：%1。</translation>
    </message>
    <message>
        <source>It replaces the one that the entity starts with.</source>
        <translation>它会替换实体最初拥有的组件。</translation>
    </message>
    <message>
        <source>It replaces the one that the entity starts with: %1.</source>
        <translation>它会替换实体最初拥有的组件：%1。</translation>
    </message>
    <message>
        <source>Move the seat</source>
        <translation>移动座位</translation>
    </message>
    <message>
        <source>Taming, riding, breeding…</source>
        <translation>驯服、骑乘、繁殖…</translation>
    </message>
    <message>
        <source>Recipes also change other files of a pack, and this file is in none.</source>
        <translation>功能配方还会更改包中的其他文件，而此文件不在任何包中。</translation>
    </message>
    <message>
        <source>A recipe only adds. Remove its components, groups and events one by one.</source>
        <translation>功能配方只会添加内容。请逐个移除它的组件、组件组和事件。</translation>
    </message>
    <message>
        <source>This file is not in a pack, so there is no place for spawn rules.</source>
        <translation>此文件不在包中，因此无处存放生成规则。</translation>
    </message>
    <message>
        <source>Let it spawn in the wild</source>
        <translation>让它在野外生成</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>显示它</translation>
    </message>
    <message>
        <source>It has no spawn rules and no spawn egg, so only a command makes one.</source>
        <translation>它既没有生成规则也没有刷怪蛋，因此只能用命令生成。</translation>
    </message>
    <message>
        <source>Choose where it spawns</source>
        <translation>选择生成地点</translation>
    </message>
    <message>
        <source>It has no voice of its own.</source>
        <translation>它没有自己的叫声。</translation>
    </message>
    <message>
        <source>Sound definitions</source>
        <translation>音效定义</translation>
    </message>
    <message>
        <source>“%1” is not in this pack, and is silent unless it is one of the game&apos;s newer sounds.</source>
        <translation>“%1”不在此包中，除非它是游戏较新的音效，否则不会发声。</translation>
    </message>
    <message>
        <source>No sound is called “%1”, so this is silent.</source>
        <translation>没有名为“%1”的音效，因此这里不会发声。</translation>
    </message>
    <message>
        <source>The game has no sound event “%1”, so it never plays this.</source>
        <translation>游戏没有音效事件“%1”，因此永远不会播放此音效。</translation>
    </message>
    <message>
        <source>No entity is called “%1”, so these sounds never play.</source>
        <translation>没有名为“%1”的实体，因此这些音效永远不会播放。</translation>
    </message>
    <message>
        <source>The game reads this only as %1, so none of its sounds play.</source>
        <translation>游戏只会从 %1 读取此文件，因此其中的音效都不会播放。</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>移动它</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>偶尔</translation>
    </message>
    <message>
        <source>As it walks</source>
        <translation>行走时</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>When it shoots</source>
        <translation>射击时</translation>
    </message>
    <message>
        <source>When it is fed</source>
        <translation>被喂食时</translation>
    </message>
    <message>
        <source>When the game fires this event</source>
        <translation>游戏触发此事件时</translation>
    </message>
    <message>
        <source>Nothing plays this sound until the entity has “%1”.</source>
        <translation>在实体具有“%1”之前，此音效不会播放。</translation>
    </message>
    <message>
        <source>No biome that is at hand has the tag “%1”.</source>
        <translation>已加载的生物群系中没有带标签“%1”的。</translation>
    </message>
    <message>
        <source>No biome of the game or of this add-on has the tag “%1”.</source>
        <translation>游戏和此附加包中都没有带标签“%1”的生物群系。</translation>
    </message>
    <message>
        <source>Change it with an addition</source>
        <translation>通过增补修改</translation>
    </message>
    <message>
        <source>An addition to a species</source>
        <translation>物种的增补</translation>
    </message>
    <message>
        <source>Without a namespace this means “%1”, which does not exist, so it is silent.</source>
        <translation>没有命名空间时，这表示“%1”，而它不存在，因此不会发声。</translation>
    </message>
    <message>
        <source>“%1” is not a valid id, so the mod drops every animation in this file.</source>
        <translation>“%1”不是有效的 ID，因此模组会丢弃此文件中的所有动画。</translation>
    </message>
    <message>
        <source>No sound is called “%1”, so this key is silent.</source>
        <translation>没有名为“%1”的音效，因此此关键帧不会发声。</translation>
    </message>
    <message>
        <source>The bone will not move as written.</source>
        <translation>该骨骼不会按所写的方式运动。</translation>
    </message>
    <message>
        <source>The mod needs three values here, and so drops every animation in this file. The Pokémon stays in its rest pose.</source>
        <translation>模组要求此处有三个值，因此会丢弃此文件中的所有动画。宝可梦将保持静止姿势。</translation>
    </message>
    <message>
        <source>Write all three</source>
        <translation>写出全部三个值</translation>
    </message>
    <message>
        <source>Cry</source>
        <comment>the call of a Pokémon</comment>
        <translation>叫声</translation>
    </message>
    <message>
        <source>Recoil</source>
        <comment>creature state</comment>
        <translation>受击</translation>
    </message>
    <message>
        <source>Faint</source>
        <comment>creature state</comment>
        <translation>濒死</translation>
    </message>
    <message>
        <source>Its poser is the mod&apos;s own, so these clips are guessed from their names.</source>
        <translation>它的姿势器是模组内置的，因此这些片段是根据名称推测的。</translation>
    </message>
    <message>
        <source>It has no poser, so the mod draws a substitute doll.</source>
        <translation>它没有姿势器，因此模组会绘制替身玩偶。</translation>
    </message>
    <message>
        <source>%1 has no pose that can be read.</source>
        <translation>%1 没有可读取的姿势。</translation>
    </message>
    <message>
        <source>Pose: %1</source>
        <translation>姿势：%1</translation>
    </message>
    <message>
        <source>Some variations depend on more than aspects, and may differ in the game.</source>
        <translation>有些变体不只取决于外观特征，在游戏中可能有所不同。</translation>
    </message>
    <message>
        <source>No variation gives it a texture, so the mod draws a substitute doll.</source>
        <translation>没有变体为它提供纹理，因此模组会绘制替身玩偶。</translation>
    </message>
    <message>
        <source>No variation gives it a poser, so the mod draws a substitute doll.</source>
        <translation>没有变体为它提供姿势器，因此模组会绘制替身玩偶。</translation>
    </message>
    <message>
        <source>%1 has the same name, and the mod uses only one of the two.</source>
        <translation>%1 与它同名，模组只会使用其中之一。</translation>
    </message>
    <message>
        <source>%1 The game crashes when the Pokémon is first drawn.</source>
        <translation>%1 首次绘制该宝可梦时游戏会崩溃。</translation>
    </message>
    <message>
        <source>%1 This stops the mod&apos;s assets from loading.</source>
        <translation>%1 这会导致模组的资源无法加载。</translation>
    </message>
    <message>
        <source>Ambient call</source>
        <translation>环境叫声</translation>
    </message>
    <message>
        <source>Now and then, by itself</source>
        <translation>偶尔自行发出</translation>
    </message>
    <message>
        <source>Its poser is the mod&apos;s own, and so is its cry.</source>
        <translation>它的姿势器是模组内置的，叫声也是。</translation>
    </message>
    <message>
        <source>A cry plays through an animation, so it needs a model first.</source>
        <translation>叫声通过动画播放，因此它需要先有模型。</translation>
    </message>
    <message>
        <source>Nobody hears this call, because the mod looks for “%1”.</source>
        <translation>没有人能听到此叫声，因为模组查找的是“%1”。</translation>
    </message>
    <message>
        <source>Nobody hears this cry: the poser needs a “cry” whose clip has a key for it.</source>
        <translation>没有人能听到此叫声：姿势器需要有“cry”，且其片段中要有播放它的关键帧。</translation>
    </message>
    <message>
        <source>The game crashes when the Pokémon is first drawn.</source>
        <translation>首次绘制该宝可梦时游戏会崩溃。</translation>
    </message>
    <message>
        <source>The game crashes when this quirk comes up, within half a minute or so.</source>
        <translation>轮到此小动作时（约半分钟内）游戏会崩溃。</translation>
    </message>
    <message>
        <source>In this pose the Pokémon is stiff, in its rest pose (a T-pose).</source>
        <translation>在此姿势下，宝可梦会僵在静止姿势（T 字姿势）。</translation>
    </message>
    <message>
        <source>Nothing plays for it.</source>
        <translation>不会为它播放任何动画。</translation>
    </message>
    <message>
        <source>This is not valid Molang. %1</source>
        <translation>这不是有效的 Molang。%1</translation>
    </message>
    <message>
        <source>“%1” is a name, where a call is needed.</source>
        <translation>“%1”是名称，而此处需要函数调用。</translation>
    </message>
    <message>
        <source>“%1” does not work in this place.</source>
        <translation>“%1”在此处不起作用。</translation>
    </message>
    <message>
        <source>“%1” needs “q.” before it.</source>
        <translation>“%1”前面需要加“q.”。</translation>
    </message>
    <message>
        <source>The mod has no function “%1”.</source>
        <translation>模组没有函数“%1”。</translation>
    </message>
    <message>
        <source>It needs the names of a file and of a clip, each in &apos;quotes&apos;.</source>
        <translation>它需要文件名和片段名，各自用 &apos;单引号&apos; 括起。</translation>
    </message>
    <message>
        <source>The mod looks for “%1”, but %2 calls it “%3”.</source>
        <translation>模组查找的是“%1”，但它在 %2 中名为“%3”。</translation>
    </message>
    <message>
        <source>Rename the clip</source>
        <translation>重命名片段</translation>
    </message>
    <message>
        <source>%1 has no clip “%2”.</source>
        <translation>%1 没有片段“%2”。</translation>
    </message>
    <message>
        <source>A pose plays this, but it does not loop. After %1 s the Pokémon drops to its rest pose for good.</source>
        <translation>有姿势播放此片段，但它不循环。%1 秒后，宝可梦会一直停在静止姿势。</translation>
    </message>
    <message>
        <source>A pose plays this, but the mod loops only what has an “animation_length”. After %1 s the Pokémon freezes.</source>
        <translation>有姿势播放此片段，但模组只循环带有“animation_length”的片段。%1 秒后，宝可梦会僵住。</translation>
    </message>
    <message>
        <source>Hold its last frame</source>
        <translation>停在最后一帧</translation>
    </message>
    <message>
        <source>The poser plays this as a one-off, but it loops, so once it starts it never stops.</source>
        <translation>姿势器将此片段作为单次动画播放，但它会循环，因此一旦开始就不会停止。</translation>
    </message>
    <message>
        <source>Play it once</source>
        <translation>只播放一次</translation>
    </message>
    <message>
        <source>The mod does not know the root bone by its name, so this motion is lost.</source>
        <translation>模组不会按名称识别根骨骼，因此这段动作会丢失。</translation>
    </message>
    <message>
        <source>%1 has none of the bones that this moves, so the Pokémon keeps still.</source>
        <translation>%1 中没有此片段所移动的任何骨骼，因此宝可梦保持不动。</translation>
    </message>
    <message>
        <source>The Pokémon does not turn its head.</source>
        <translation>宝可梦不会转头。</translation>
    </message>
    <message>
        <source>None of these limbs swing.</source>
        <translation>这些肢体都不会摆动。</translation>
    </message>
    <message>
        <source>%1 has no bone “%2” inside its root.</source>
        <translation>%1 的根骨骼内没有骨骼“%2”。</translation>
    </message>
    <message>
        <source>It needs a model first.</source>
        <translation>它需要先有模型。</translation>
    </message>
    <message>
        <source>Its poser is the mod&apos;s own and not at hand, so this framing is a guess.</source>
        <translation>它的姿势器是模组内置的且未加载，因此此取景只是推测。</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Party slot</source>
        <translation>同行栏位</translation>
    </message>
    <message>
        <source>Battle tile</source>
        <translation>对战信息框</translation>
    </message>
    <message>
        <source>Summary</source>
        <comment>a Pokémon&apos;s screen</comment>
        <translation>概况</translation>
    </message>
    <message>
        <source>“%1” is not valid Molang. %2 %3</source>
        <translation>“%1”不是有效的 Molang。%2 %3</translation>
    </message>
    <message>
        <source>The mod has no “%1”. %2</source>
        <translation>模组没有“%1”。%2</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>情境</translation>
    </message>
    <message>
        <source>On land</source>
        <translation>在陆地上</translation>
    </message>
    <message>
        <source>In battle</source>
        <translation>对战中</translation>
    </message>
    <message>
        <source>On the water</source>
        <translation>在水面上</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>在水下</translation>
    </message>
    <message>
        <source>The pack now has its own %1, which the game reads in place of the library&apos;s.</source>
        <translation>此包现在有了自己的 %1，游戏会读取它，而不是库中的文件。</translation>
    </message>
    <message>
        <source>The condition never holds.</source>
        <translation>此条件永远不成立。</translation>
    </message>
    <message>
        <source>This needs three numbers.</source>
        <translation>这里需要三个数字。</translation>
    </message>
    <message>
        <source>Fill it with zeros</source>
        <translation>用零补齐</translation>
    </message>
    <message>
        <source>A poser needs at least one pose.</source>
        <translation>姿势器至少需要一个姿势。</translation>
    </message>
    <message>
        <source>The mod ignores “%1” here, so it never plays. It belongs in “animations”.</source>
        <translation>模组会忽略此处的“%1”，因此它永远不会播放。它应放在“animations”中。</translation>
    </message>
    <message>
        <source>%1 has no top-level bone “%2”, so the mod draws “%3”.</source>
        <translation>%1 没有顶层骨骼“%2”，因此模组会绘制“%3”。</translation>
    </message>
    <message>
        <source>There is no pose type “%1”.</source>
        <translation>没有姿势类型“%1”。</translation>
    </message>
    <message>
        <source>Cobblemon 1.6 ignores “isWild”, so an earlier pose always shows in place of this one.</source>
        <translation>Cobblemon 1.6 会忽略“isWild”，因此总是显示前面的某个姿势，而不是此姿势。</translation>
    </message>
    <message>
        <source>This pose has no pose type, so it never shows.</source>
        <translation>此姿势没有姿势类型，因此永远不会显示。</translation>
    </message>
    <message>
        <source>This pose never shows, because “%1” comes first and fits whenever it does.</source>
        <translation>此姿势永远不会显示，因为“%1”排在前面，且在此姿势符合时也总是符合。</translation>
    </message>
    <message>
        <source>Have “%1” give way</source>
        <translation>使“%1”让位</translation>
    </message>
    <message>
        <source>No pose is called “%1”, so this never plays.</source>
        <translation>没有名为“%1”的姿势，因此这永远不会播放。</translation>
    </message>
    <message>
        <source>A pose knows the root bone only as “%1”.</source>
        <translation>姿势只能通过“%1”引用根骨骼。</translation>
    </message>
    <message>
        <source>Without a namespace this means “%1”, which is no species. The one that was meant is drawn as a substitute doll.</source>
        <translation>没有命名空间时，这表示“%1”，而没有这个物种。原本要指定的物种会被绘制为替身玩偶。</translation>
    </message>
    <message>
        <source>There is no species “%1”, so nothing wears this.</source>
        <translation>没有物种“%1”，因此没有宝可梦使用此外观。</translation>
    </message>
    <message>
        <source>There is no poser “%1”, so the mod draws a substitute doll.</source>
        <translation>没有姿势器“%1”，因此模组会绘制替身玩偶。</translation>
    </message>
    <message>
        <source>A later layer has the same name, or lacks one too, so this one is never drawn.</source>
        <translation>后面有图层与它同名或同样没有名称，因此此图层永远不会绘制。</translation>
    </message>
    <message>
        <source>Give it a name of its own</source>
        <translation>为它单独命名</translation>
    </message>
    <message>
        <source>Nobody sees this skin: variation %1 comes later, and matches whenever this one does.</source>
        <translation>没有人能看到此皮肤：变体 %1 排在后面，且在此变体匹配时也总是匹配。</translation>
    </message>
    <message>
        <source>Swap the two</source>
        <translation>交换两者</translation>
    </message>
    <message>
        <source>There is no texture “%1”, so it shows as magenta and black.</source>
        <translation>没有纹理“%1”，因此会显示为品红色和黑色。</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>the usual skin</comment>
        <translation>常规</translation>
    </message>
    <message>
        <source>Shiny female</source>
        <translation>异色雌性</translation>
    </message>
    <message>
        <source>Shiny %1</source>
        <translation>异色 %1</translation>
    </message>
    <message>
        <source>Change the skin “%1”</source>
        <translation>更改皮肤“%1”</translation>
    </message>
    <message>
        <source>Change the glow “%1”</source>
        <translation>更改发光图层“%1”</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>无声</translation>
    </message>
    <message>
        <source>Its poser is the mod&apos;s own, and cannot be changed here.</source>
        <translation>它的姿势器是模组内置的，无法在此更改。</translation>
    </message>
    <message>
        <source>It has no model, so it is drawn as a substitute doll.</source>
        <translation>它没有模型，因此会被绘制为替身玩偶。</translation>
    </message>
    <message>
        <source>Portrait × %1 · profile × %2</source>
        <translation>头像 × %1 · 全身像 × %2</translation>
    </message>
    <message>
        <source>The mod&apos;s own</source>
        <translation>模组自带</translation>
    </message>
    <message>
        <source>An addition cannot change the sounds of its target.</source>
        <translation>增补无法更改其目标的音效。</translation>
    </message>
    <message>
        <source>It has no cry.</source>
        <translation>它没有叫声。</translation>
    </message>
    <message>
        <source>Add a cry</source>
        <translation>添加叫声</translation>
    </message>
    <message>
        <source>This comma adds an empty entry.</source>
        <translation>此逗号会添加一个空条目。</translation>
    </message>
    <message>
        <source>An entry cannot be null.</source>
        <translation>条目不能为 null。</translation>
    </message>
    <message>
        <source>%1 The mod drops the spawn, so it never happens.</source>
        <translation>%1 模组会丢弃此生成项，因此它永远不会生效。</translation>
    </message>
    <message>
        <source>This matches no place in the world. %1</source>
        <translation>这与世界中的任何地点都不匹配。%1</translation>
    </message>
    <message>
        <source>No Pokédex entry has the id “%1”.</source>
        <translation>没有 ID 为“%1”的图鉴条目。</translation>
    </message>
    <message>
        <source>No Pokédex has the id “%1”.</source>
        <translation>没有 ID 为“%1”的图鉴。</translation>
    </message>
    <message>
        <source>The species has no form “%1”, so the Pokédex can never show it.</source>
        <translation>该物种没有形态“%1”，因此图鉴永远无法显示它。</translation>
    </message>
    <message>
        <source>Its entry can never be filled.</source>
        <translation>它的条目永远无法登记。</translation>
    </message>
    <message>
        <source>No Pokédex lists this entry, so players never see it.</source>
        <translation>没有图鉴收录此条目，因此玩家永远看不到它。</translation>
    </message>
    <message>
        <source>The Pokédex goes without it.</source>
        <translation>图鉴中将缺少它。</translation>
    </message>
    <message>
        <source>The mod skips this file, so none of its entries is listed.</source>
        <translation>模组会跳过此文件，因此其中的条目都不会被收录。</translation>
    </message>
    <message>
        <source>“%1” lists regions, not entries, so players never see this one.</source>
        <translation>“%1”收录的是地区而不是条目，因此玩家永远看不到此条目。</translation>
    </message>
    <message>
        <source>The mod skips this file, so its forms are not shown.</source>
        <translation>模组会跳过此文件，因此其中的形态不会显示。</translation>
    </message>
    <message>
        <source>“%1” is no Pokédex that lists entries.</source>
        <translation>“%1”不是收录条目的图鉴。</translation>
    </message>
    <message>
        <source>A library lists it, so this cannot be changed here.</source>
        <translation>它由某个库收录，因此无法在此更改。</translation>
    </message>
    <message>
        <source>%1 The Pokédex fails on this, and with it opening or joining a world.</source>
        <translation>%1 图鉴会因此出错，进而导致无法打开或加入世界。</translation>
    </message>
    <message>
        <source>Pokédex entry</source>
        <translation>图鉴条目</translation>
    </message>
    <message>
        <source>Pokédex listing</source>
        <translation>图鉴收录</translation>
    </message>
    <message>
        <source>Addition to a Pokédex entry</source>
        <translation>图鉴条目增补</translation>
    </message>
    <message>
        <source>Only the national one</source>
        <translation>仅全国图鉴</translation>
    </message>
    <message>
        <source>The species exists without this pack.</source>
        <translation>没有此包，该物种也存在。</translation>
    </message>
    <message>
        <source>Add it to the Pokédex</source>
        <translation>添加到图鉴</translation>
    </message>
    <message>
        <source>It never spawns, and evolves from nothing that does.</source>
        <translation>它从不生成，也不能由任何会生成的物种进化而来。</translation>
    </message>
    <message>
        <source>None of its spawns can ever happen.</source>
        <translation>它的生成项都永远无法生效。</translation>
    </message>
    <message>
        <source>Add a spawn</source>
        <translation>添加生成项</translation>
    </message>
    <message>
        <source>Mend its spawns</source>
        <translation>修复它的生成项</translation>
    </message>
    <message>
        <source>It is absent from the Pokédex.</source>
        <translation>图鉴中没有它。</translation>
    </message>
    <message>
        <source>Only biomes of other mods</source>
        <translation>仅限其他模组的生物群系</translation>
    </message>
    <message>
        <source>arid lands</source>
        <comment>a place</comment>
        <translation>干旱地带</translation>
    </message>
    <message>
        <source>badlands</source>
        <comment>a place</comment>
        <translation>恶地</translation>
    </message>
    <message>
        <source>bamboo jungles</source>
        <comment>a place</comment>
        <translation>竹林</translation>
    </message>
    <message>
        <source>beaches</source>
        <comment>a place</comment>
        <translation>沙滩</translation>
    </message>
    <message>
        <source>caves</source>
        <comment>a place</comment>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>cherry groves</source>
        <comment>a place</comment>
        <translation>樱花树林</translation>
    </message>
    <message>
        <source>coastlands</source>
        <comment>a place</comment>
        <translation>海岸</translation>
    </message>
    <message>
        <source>cold lands</source>
        <comment>a place</comment>
        <translation>寒冷地带</translation>
    </message>
    <message>
        <source>cold oceans</source>
        <comment>a place</comment>
        <translation>冷水海洋</translation>
    </message>
    <message>
        <source>the deep dark</source>
        <comment>a place</comment>
        <translation>深暗之域</translation>
    </message>
    <message>
        <source>deep oceans</source>
        <comment>a place</comment>
        <translation>深海</translation>
    </message>
    <message>
        <source>deserts</source>
        <comment>a place</comment>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>dripstone caves</source>
        <comment>a place</comment>
        <translation>溶洞</translation>
    </message>
    <message>
        <source>the End</source>
        <comment>a place</comment>
        <translation>末地</translation>
    </message>
    <message>
        <source>flowery lands</source>
        <comment>a place</comment>
        <translation>繁花地带</translation>
    </message>
    <message>
        <source>forests</source>
        <comment>a place</comment>
        <translation>森林</translation>
    </message>
    <message>
        <source>freezing lands</source>
        <comment>a place</comment>
        <translation>严寒地带</translation>
    </message>
    <message>
        <source>rivers and swamps</source>
        <comment>a place</comment>
        <translation>河流和沼泽</translation>
    </message>
    <message>
        <source>frozen oceans</source>
        <comment>a place</comment>
        <translation>冻洋</translation>
    </message>
    <message>
        <source>glaciers</source>
        <comment>a place</comment>
        <translation>冰川</translation>
    </message>
    <message>
        <source>grasslands</source>
        <comment>a place</comment>
        <translation>草原</translation>
    </message>
    <message>
        <source>highlands</source>
        <comment>a place</comment>
        <translation>高地</translation>
    </message>
    <message>
        <source>hills</source>
        <comment>a place</comment>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>islands</source>
        <comment>a place</comment>
        <translation>岛屿</translation>
    </message>
    <message>
        <source>jungles</source>
        <comment>a place</comment>
        <translation>丛林</translation>
    </message>
    <message>
        <source>lukewarm oceans</source>
        <comment>a place</comment>
        <translation>温水海洋</translation>
    </message>
    <message>
        <source>lush caves</source>
        <comment>a place</comment>
        <translation>繁茂洞穴</translation>
    </message>
    <message>
        <source>magical lands</source>
        <comment>a place</comment>
        <translation>魔法地带</translation>
    </message>
    <message>
        <source>mountains</source>
        <comment>a place</comment>
        <translation>山地</translation>
    </message>
    <message>
        <source>mushroom lands</source>
        <comment>a place</comment>
        <translation>蘑菇地带</translation>
    </message>
    <message>
        <source>the Nether</source>
        <comment>a place</comment>
        <translation>下界</translation>
    </message>
    <message>
        <source>oceans</source>
        <comment>a place</comment>
        <translation>海洋</translation>
    </message>
    <message>
        <source>the Overworld</source>
        <comment>a place</comment>
        <translation>主世界</translation>
    </message>
    <message>
        <source>mountain peaks</source>
        <comment>a place</comment>
        <translation>山峰</translation>
    </message>
    <message>
        <source>plains</source>
        <comment>a place</comment>
        <translation>平原</translation>
    </message>
    <message>
        <source>plateaus</source>
        <comment>a place</comment>
        <translation>高原</translation>
    </message>
    <message>
        <source>rivers</source>
        <comment>a place</comment>
        <translation>河流</translation>
    </message>
    <message>
        <source>sandy lands</source>
        <comment>a place</comment>
        <translation>沙地</translation>
    </message>
    <message>
        <source>savannas</source>
        <comment>a place</comment>
        <translation>热带草原</translation>
    </message>
    <message>
        <source>sky islands</source>
        <comment>a place</comment>
        <translation>空岛</translation>
    </message>
    <message>
        <source>snowy lands</source>
        <comment>a place</comment>
        <translation>积雪地带</translation>
    </message>
    <message>
        <source>spooky woods</source>
        <comment>a place</comment>
        <translation>阴森树林</translation>
    </message>
    <message>
        <source>swamps</source>
        <comment>a place</comment>
        <translation>沼泽</translation>
    </message>
    <message>
        <source>taigas</source>
        <comment>a place</comment>
        <translation>针叶林</translation>
    </message>
    <message>
        <source>temperate lands</source>
        <comment>a place</comment>
        <translation>温带</translation>
    </message>
    <message>
        <source>hot springs</source>
        <comment>a place</comment>
        <translation>温泉</translation>
    </message>
    <message>
        <source>tropical islands</source>
        <comment>a place</comment>
        <translation>热带岛屿</translation>
    </message>
    <message>
        <source>tundras</source>
        <comment>a place</comment>
        <translation>冻原</translation>
    </message>
    <message>
        <source>volcanic lands</source>
        <comment>a place</comment>
        <translation>火山地带</translation>
    </message>
    <message>
        <source>warm oceans</source>
        <comment>a place</comment>
        <translation>暖水海洋</translation>
    </message>
    <message>
        <source>%1 This stops all spawn pools from loading.</source>
        <translation>%1 这会导致所有生成池都无法加载。</translation>
    </message>
    <message>
        <source>Spawn preset</source>
        <translation>生成预设</translation>
    </message>
    <message>
        <source>Add a wild spawn</source>
        <translation>添加野外生成项</translation>
    </message>
    <message>
        <source>At %1, nothing else of its rarity spawns there.</source>
        <translation>在 %1，那里没有其他同稀有度的宝可梦生成。</translation>
    </message>
    <message numerus="yes">
        <source>At %1, it is %2% of the spawns of its rarity, against %n other species.</source>
        <translation>
            <numerusform>在 %1，它占同稀有度生成的 %2%，另有 %n 个物种与它竞争。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the mod&apos;s jar as a library to see its share among what else spawns there.</source>
        <translation>将模组的 jar 添加为库，即可查看它在当地所有生成中的占比。</translation>
    </message>
    <message>
        <source>It spawns in none of Minecraft&apos;s biomes.</source>
        <translation>它不会在 Minecraft 的任何生物群系中生成。</translation>
    </message>
    <message>
        <source>This exception asks for nothing that the mod reads, so it holds everywhere and the Pokémon never spawns.</source>
        <translation>此例外没有任何模组会读取的要求，因此处处成立，该宝可梦永远不会生成。</translation>
    </message>
    <message>
        <source>Under lava, a fault in the mod keeps a condition from ever holding, unless its “type” is “area”.</source>
        <translation>在熔岩下，模组的一个缺陷会使条件永远不成立，除非其“type”为“area”。</translation>
    </message>
    <message>
        <source>“%1” has no effect on a spawn that is “%2”.</source>
        <translation>“%1”对“%2”的生成项没有效果。</translation>
    </message>
    <message>
        <source>Off has no effect: it spawns in slime chunks too.</source>
        <translation>关闭没有效果：它在史莱姆区块中也会生成。</translation>
    </message>
    <message>
        <source>The mod reads “Most Lure” only together with “Least Lure”.</source>
        <translation>只有同时设置了“最低饵钓等级”，模组才会读取“最高饵钓等级”。</translation>
    </message>
    <message>
        <source>An empty list of blocks matches nowhere, so this has no effect.</source>
        <translation>空的方块列表不匹配任何地点，因此这没有效果。</translation>
    </message>
    <message>
        <source>An empty list of blocks matches nowhere, so the Pokémon never spawns by this condition.</source>
        <translation>空的方块列表不匹配任何地点，因此该宝可梦永远不会通过此条件生成。</translation>
    </message>
    <message>
        <source>“%1” starts at %2 and ends at %3, so this condition never holds.</source>
        <translation>“%1”始于 %2 而止于 %3，因此此条件永远不成立。</translation>
    </message>
    <message>
        <source>Cobblemon 1.6 ignores this, so the pool&apos;s Pokémon still spawn. To stop them, remove the spawns.</source>
        <translation>Cobblemon 1.6 会忽略此项，因此池中的宝可梦仍会生成。要阻止生成，请移除生成项。</translation>
    </message>
    <message>
        <source>Cobblemon 1.6 ignores this for a whole pool, so its Pokémon spawn with any mods. It obeys it in each spawn.</source>
        <translation>Cobblemon 1.6 会忽略整个生成池上的此项，因此无论装了哪些模组，其中的宝可梦都会生成。写在各生成项中才会生效。</translation>
    </message>
    <message>
        <source>A spawn needs “%1”.</source>
        <translation>生成项需要“%1”。</translation>
    </message>
    <message>
        <source>Cobblemon 1.6 knows this key only as “context”, which 1.7 reads too. If the pack is only for 1.7, say so in Pack settings.</source>
        <translation>Cobblemon 1.6 只认此键的另一个名称“context”，1.7 也能读取它。如果此包仅用于 1.7，请在“包设置”中指明。</translation>
    </message>
    <message>
        <source>Cobblemon 1.6 has no herds.</source>
        <translation>Cobblemon 1.6 没有群体。</translation>
    </message>
    <message>
        <source>Cobblemon 1.6 has no rarity “boss”.</source>
        <translation>Cobblemon 1.6 没有稀有度“boss”。</translation>
    </message>
    <message>
        <source>This spawn names no species, so the mod drops it.</source>
        <translation>此生成项未指定物种，因此模组会丢弃它。</translation>
    </message>
    <message>
        <source>The mod drops the spawn, so it never happens.</source>
        <translation>模组会丢弃此生成项，因此它永远不会生效。</translation>
    </message>
    <message>
        <source>With a share above 100%, nothing of its rarity spawns where it could.</source>
        <translation>占比超过 100% 时，在它能生成的地方，同稀有度的宝可梦都不会生成。</translation>
    </message>
    <message>
        <source>Without a weight above 0 it never spawns, and the game crashes where nothing else could.</source>
        <translation>权重不大于 0 时它永远不会生成，且在没有其他宝可梦可生成的地方游戏会崩溃。</translation>
    </message>
    <message>
        <source>Levels must be a number, or a range such as “5-30”.</source>
        <translation>等级必须是数字或“5-30”这样的范围。</translation>
    </message>
    <message>
        <source>The levels start above their end, so the game crashes when this spawn is drawn.</source>
        <translation>等级的起始值高于结束值，因此抽中此生成项时游戏会崩溃。</translation>
    </message>
    <message>
        <source>The preset “%1” forbids every spawn that is “%2”, so the Pokémon never spawns this way.</source>
        <translation>预设“%1”禁止所有“%2”的生成项，因此该宝可梦永远不会以这种方式生成。</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>可遇到</translation>
    </message>
    <message numerus="yes">
        <source>%n other place(s)</source>
        <translation>
            <numerusform>另外 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>under water</source>
        <translation>在水下</translation>
    </message>
    <message>
        <source>on the water</source>
        <translation>在水面上</translation>
    </message>
    <message>
        <source>on the sea floor</source>
        <translation>在海底</translation>
    </message>
    <message>
        <source>under lava</source>
        <translation>在熔岩下</translation>
    </message>
    <message>
        <source>on a fishing rod</source>
        <translation>通过钓竿钓起</translation>
    </message>
    <message>
        <source>in lava</source>
        <translation>在熔岩中</translation>
    </message>
    <message>
        <source>underground</source>
        <translation>在地下</translation>
    </message>
    <message>
        <source>in any biome</source>
        <translation>位于任意生物群系</translation>
    </message>
    <message>
        <source>at the structure %1</source>
        <translation>在结构 %1 处</translation>
    </message>
    <message>
        <source>in thunderstorms</source>
        <translation>雷暴时</translation>
    </message>
    <message>
        <source>in the rain</source>
        <translation>下雨时</translation>
    </message>
    <message>
        <source>in dry weather</source>
        <translation>不下雨时</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>levels %1–%2</source>
        <translation>%1–%2 级</translation>
    </message>
    <message>
        <source>In ancient cities</source>
        <translation>在远古城市中</translation>
    </message>
    <message>
        <source>In dark rooms, on floors that were built</source>
        <translation>在黑暗房间的人造地板上</translation>
    </message>
    <message>
        <source>In desert pyramids</source>
        <translation>在沙漠神殿中</translation>
    </message>
    <message>
        <source>In End cities</source>
        <translation>在末地城中</translation>
    </message>
    <message>
        <source>Near leaves</source>
        <translation>在树叶附近</translation>
    </message>
    <message>
        <source>At outposts, mansions and witch huts</source>
        <translation>在前哨站、府邸和沼泽小屋</translation>
    </message>
    <message>
        <source>In jungle temples</source>
        <translation>在丛林神庙中</translation>
    </message>
    <message>
        <source>In woodland mansions</source>
        <translation>在林地府邸中</translation>
    </message>
    <message>
        <source>On natural ground, not on farmland or buildings</source>
        <translation>在天然地面上，不在耕地或建筑上</translation>
    </message>
    <message>
        <source>At the Nether&apos;s fossils</source>
        <translation>在下界化石处</translation>
    </message>
    <message>
        <source>In bastions and fortresses</source>
        <translation>在堡垒遗迹和下界要塞中</translation>
    </message>
    <message>
        <source>At ocean monuments</source>
        <translation>在海底神殿</translation>
    </message>
    <message>
        <source>At ocean ruins</source>
        <translation>在海底废墟</translation>
    </message>
    <message>
        <source>At pillager outposts</source>
        <translation>在掠夺者前哨站</translation>
    </message>
    <message>
        <source>Near redstone</source>
        <translation>在红石附近</translation>
    </message>
    <message>
        <source>At ruined portals</source>
        <translation>在废弃传送门处</translation>
    </message>
    <message>
        <source>Also in other mods&apos; salty biomes</source>
        <translation>也在其他模组的盐地生物群系中</translation>
    </message>
    <message>
        <source>In strongholds</source>
        <translation>在要塞中</translation>
    </message>
    <message>
        <source>At trail ruins</source>
        <translation>在古迹废墟</translation>
    </message>
    <message>
        <source>On top of trees</source>
        <translation>在树顶上</translation>
    </message>
    <message>
        <source>Near concrete, outside villages</source>
        <translation>在村庄外的混凝土附近</translation>
    </message>
    <message>
        <source>In water, not in lava</source>
        <translation>在水中，不在熔岩中</translation>
    </message>
    <message>
        <source>Also in other mods&apos; spider biomes</source>
        <translation>也在其他模组的蜘蛛生物群系中</translation>
    </message>
    <message>
        <source>Away from villages</source>
        <translation>远离村庄</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a rarity, and where and when</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>In any biome</source>
        <translation>位于任意生物群系</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message numerus="yes">
        <source>In %1 and %n more</source>
        <translation>
            <numerusform>位于 %1 及另外 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>This has to start with “%1”, or the spawn is no longer its own.</source>
        <translation>此项必须以“%1”开头，否则该生成项就不再属于它。</translation>
    </message>
    <message>
        <source>These are in different pools, so they have no order.</source>
        <translation>它们位于不同的生成池，因此没有先后顺序。</translation>
    </message>
    <message>
        <source>Evolution line</source>
        <translation>进化链</translation>
    </message>
    <message>
        <source>The line follows from the evolutions. Change those.</source>
        <translation>进化链由各项进化决定。请更改那些进化。</translation>
    </message>
    <message>
        <source>Choose what it becomes, or the evolution plays and changes nothing.</source>
        <translation>请选择它进化成什么，否则进化会播放，但不会有任何变化。</translation>
    </message>
    <message>
        <source>Without a requirement, it can evolve as soon as it is caught.</source>
        <translation>没有要求时，它一被捕获就能进化。</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>%1 级起</translation>
    </message>
    <message>
        <source>%1 does not say that it evolves from this species, so the game takes it for a first stage.</source>
        <translation>%1 未声明由此物种进化而来，因此游戏会把它当作初始阶段。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>The evolution leaves it as it is.</source>
        <translation>此进化不会使它发生变化。</translation>
    </message>
    <message>
        <source>A level is a whole number, such as 12.</source>
        <translation>等级是整数，例如 12。</translation>
    </message>
    <message>
        <source>This runs backwards: the lower number comes first.</source>
        <translation>顺序反了：较小的数字应在前。</translation>
    </message>
    <message>
        <source>It has no seat, so nobody can get on.</source>
        <translation>它没有座位，因此没有人能骑上去。</translation>
    </message>
    <message>
        <source>Add a seat</source>
        <translation>添加座位</translation>
    </message>
    <message>
        <source>%1 has no locator “%2”, so the rider is not placed on it. Add one in Blockbench, then update from the model.</source>
        <translation>%1 没有定位器“%2”，因此骑乘者不会被放在它身上。请在 Blockbench 中添加，然后从模型更新。</translation>
    </message>
    <message>
        <source>Needs Cobblemon 1.7</source>
        <translation>需要 Cobblemon 1.7</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n 个座位</numerusform>
        </translation>
    </message>
    <message>
        <source>Riding came with Cobblemon 1.7. Choose that version in the pack&apos;s settings.</source>
        <translation>骑乘是 Cobblemon 1.7 加入的。请在包设置中选择该版本。</translation>
    </message>
    <message>
        <source>Add a way of riding, or the rider cannot steer it.</source>
        <translation>请添加骑乘方式，否则骑乘者无法操控它。</translation>
    </message>
    <message>
        <source>The mod skips this addition.</source>
        <translation>模组会跳过此增补。</translation>
    </message>
    <message>
        <source>It spawns, but the game treats it as unfinished and leaves it out of its lists.</source>
        <translation>它会生成，但游戏将它视为未完成，不会列入各个列表。</translation>
    </message>
    <message>
        <source>Mark it as implemented</source>
        <translation>标记为已实装</translation>
    </message>
    <message>
        <source>The mod has no species “%1”, unless a later version or another add-on brings it.</source>
        <translation>模组没有物种“%1”，除非更高的版本或其他附加包提供了它。</translation>
    </message>
    <message>
        <source>Never in the wild</source>
        <translation>从不在野外出现</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is not in a pack, so it has no spawn pools.</source>
        <translation>此文件不在包中，因此没有生成池。</translation>
    </message>
    <message>
        <source>Add the mod&apos;s jar as a library to see the mod&apos;s own spawns.</source>
        <translation>将模组的 jar 添加为库，即可查看模组自带的生成项。</translation>
    </message>
    <message>
        <source>It never appears in the wild.</source>
        <translation>它从不在野外出现。</translation>
    </message>
    <message>
        <source>“%1” is no tag, so it takes no “#”.</source>
        <translation>“%1”不是标签，因此不应带“#”。</translation>
    </message>
    <message>
        <source>“%1” is a tag, so it needs a “#”.</source>
        <translation>“%1”是标签，因此需要带“#”。</translation>
    </message>
    <message>
        <source>This one plays nothing.</source>
        <translation>这一个不播放任何内容。</translation>
    </message>
    <message>
        <source>It may start in any other.</source>
        <translation>它可能从任何其他状态开始。</translation>
    </message>
    <message>
        <source>Only a variable can be set. To compare, write “==”.</source>
        <translation>只能给变量赋值。要比较，请写“==”。</translation>
    </message>
    <message>
        <source>Only a variable can stand before “??”.</source>
        <translation>“??”前面只能是变量。</translation>
    </message>
    <message>
        <source>With a “=” or a “;” in it, it has to end in “;”.</source>
        <translation>含有“=”或“;”时，必须以“;”结尾。</translation>
    </message>
    <message>
        <source>It cannot start with “+”.</source>
        <translation>不能以“+”开头。</translation>
    </message>
    <message>
        <source>This game has no “%1”, so it refuses the expression.</source>
        <translation>此游戏没有“%1”，因此会拒绝该表达式。</translation>
    </message>
    <message>
        <source>The game skips this script.</source>
        <translation>游戏会跳过此脚本。</translation>
    </message>
    <message>
        <source>No preset is called “%1”, so the spawn goes without it.</source>
        <translation>没有名为“%1”的预设，因此生成项不会使用它。</translation>
    </message>
    <message>
        <source>No structure is called “%1”.</source>
        <translation>没有名为“%1”的结构。</translation>
    </message>
    <message>
        <source>seat x</source>
        <translation>座位 x</translation>
    </message>
    <message>
        <source>seat y</source>
        <translation>座位 y</translation>
    </message>
    <message>
        <source>seat z</source>
        <translation>座位 z</translation>
    </message>
    <message>
        <source>The pack already has a role “%1”. Ids ignore case.</source>
        <translation>包中已有角色“%1”。ID 不区分大小写。</translation>
    </message>
    <message>
        <source>Walks, grazes, sleeps at night and flees.</source>
        <translation>会行走、吃草、在夜晚睡觉和逃跑。</translation>
    </message>
    <message>
        <source>Predator</source>
        <translation>掠食者</translation>
    </message>
    <message>
        <source>Walks, threatens, chases and attacks.</source>
        <translation>会行走、威吓、追赶和攻击。</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鸟</translation>
    </message>
    <message>
        <source>Flies and flees, and never lands.</source>
        <translation>会飞行和逃跑，从不降落。</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Swims and flees.</source>
        <translation>会游泳和逃跑。</translation>
    </message>
    <message>
        <source>Shark</source>
        <translation>鲨鱼</translation>
    </message>
    <message>
        <source>Swims and attacks players.</source>
        <translation>会游泳并攻击玩家。</translation>
    </message>
    <message>
        <source>It gets no role.</source>
        <translation>不为它创建角色。</translation>
    </message>
    <message>
        <source>Category: %1</source>
        <translation>类别：%1</translation>
    </message>
    <message>
        <source>Files the model under %1.</source>
        <translation>将模型归入 %1。</translation>
    </message>
    <message>
        <source>There is no starting point “%1”. There is: %2</source>
        <translation>没有起点“%1”。现有起点：%2</translation>
    </message>
    <message>
        <source>The game has a model “%1” of its own, which this one replaces.</source>
        <translation>游戏自带模型“%1”，此模型会替换它。</translation>
    </message>
    <message>
        <source>%1, for which %2 stands in</source>
        <translation>%1，由 %2 代替</translation>
    </message>
    <message>
        <source>Animation set: %1</source>
        <translation>动画集：%1</translation>
    </message>
    <message>
        <source>Icon preview</source>
        <translation>图标预览</translation>
    </message>
    <message>
        <source>Render the icon</source>
        <translation>渲染图标</translation>
    </message>
    <message>
        <source>These were changed in the pack, and are replaced: %1.</source>
        <translation>这些内容在包中已被更改，将被替换：%1。</translation>
    </message>
    <message>
        <source>No picture was found for %1, so it has the creature&apos;s own.</source>
        <translation>未找到 %1 的图片，因此它使用生物自身的图片。</translation>
    </message>
    <message numerus="yes">
        <source>Import %n file(s)</source>
        <translation>
            <numerusform>导入 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no .blockyanim there.</source>
        <translation>那里没有 .blockyanim。</translation>
    </message>
    <message>
        <source>%1 has no nodes, so it is invisible.</source>
        <translation>%1 没有节点，因此不可见。</translation>
    </message>
    <message>
        <source>No face of %1 has a place on the texture, so it is invisible.</source>
        <translation>%1 的面在纹理上都没有对应位置，因此不可见。</translation>
    </message>
    <message>
        <source>Every shape of %1 is hidden, so it is invisible until an animation shows one.</source>
        <translation>%1 的所有形状都已隐藏，因此在动画显示某个形状之前不可见。</translation>
    </message>
    <message>
        <source>No face of %1 lies on a painted part of %2, so it is invisible.</source>
        <translation>%1 的面都不在 %2 已上色的部分上，因此不可见。</translation>
    </message>
    <message>
        <source>%1 has %2 nodes, and the game shows at most %3.</source>
        <translation>%1 有 %2 个节点，而游戏最多显示 %3 个。</translation>
    </message>
    <message>
        <source>A face of “%1” in %2 lies off the top or the left of the picture, so it looks smeared.</source>
        <translation>%2 中“%1”的某个面超出了图片的上边或左边，因此看起来会被拉花。</translation>
    </message>
    <message>
        <source>The model has no texture to be drawn with.</source>
        <translation>模型没有可用于绘制的纹理。</translation>
    </message>
    <message>
        <source>Fill missing states with the nearest clips</source>
        <translation>用最接近的片段补全缺失的状态</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1 播放 %2</translation>
    </message>
    <message>
        <source>States without a clip of their own have the nearest: %1.</source>
        <translation>没有自己片段的状态使用最接近的片段：%1。</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>控制点</translation>
    </message>
    <message>
        <source>All boxes</source>
        <translation>所有碰撞箱</translation>
    </message>
    <message>
        <source>%1 stands in</source>
        <translation>由 %1 代替</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>补全缺失项</translation>
    </message>
    <message>
        <source>The model has no node “%1” with a shape to fit.</source>
        <translation>模型中没有带可适配形状的节点“%1”。</translation>
    </message>
    <message>
        <source>Fit to %1</source>
        <translation>适配 %1</translation>
    </message>
    <message>
        <source>Add a box on %1</source>
        <translation>在 %1 上添加碰撞箱</translation>
    </message>
    <message>
        <source>There is no block set “Water”. A swimmer names it as its fluid.</source>
        <translation>没有方块集“Water”。水生生物应将它指定为流体。</translation>
    </message>
    <message>
        <source>Make it the fluid</source>
        <translation>设为流体</translation>
    </message>
    <message>
        <source>It lacks states that it is sure to be in, and may freeze there. The preview plays the nearest clips.</source>
        <translation>它缺少一些必定会进入的状态，可能会在这些状态下僵住。预览会播放最接近的片段。</translation>
    </message>
    <message>
        <source>Dimmed values come from the parent. Type over one to change it, or use the button after it to do without.</source>
        <translation>灰显的值来自父级。直接输入即可更改，或用其后的按钮将它去掉。</translation>
    </message>
    <message>
        <source>Spawn %1</source>
        <translation>生成 %1</translation>
    </message>
    <message>
        <source>Turn the pack on in the world&apos;s settings first.</source>
        <translation>请先在世界设置中启用此包。</translation>
    </message>
    <message>
        <source>The fewest, %1, is above the most, %2.</source>
        <translation>最小值 %1 大于最大值 %2。</translation>
    </message>
    <message>
        <source>Make the most %1</source>
        <translation>将最大值设为 %1</translation>
    </message>
    <message>
        <source>This has no chance, so it never drops.</source>
        <translation>此项的概率为零，因此永远不会掉落。</translation>
    </message>
    <message>
        <source>“%1” leads back to this list.</source>
        <translation>“%1”又引回了此列表。</translation>
    </message>
    <message>
        <source>another list</source>
        <translation>另一个列表</translation>
    </message>
    <message>
        <source>× %1–%2</source>
        <translation>× %1–%2</translation>
    </message>
    <message>
        <source>It drops the list “%1”, which is not at hand. Adding an item here replaces that.</source>
        <translation>它掉落列表“%1”的内容，但找不到该列表。在此添加物品会替换它。</translation>
    </message>
    <message>
        <source>There is no model definition “%1”.</source>
        <translation>没有模型定义“%1”。</translation>
    </message>
    <message>
        <source>There is no role “%1”.</source>
        <translation>没有角色“%1”。</translation>
    </message>
    <message>
        <source>There is no world spawn “%1”.</source>
        <translation>没有世界生成项“%1”。</translation>
    </message>
    <message>
        <source>There is no drop list “%1”.</source>
        <translation>没有掉落列表“%1”。</translation>
    </message>
    <message>
        <source>There is no flock “%1”.</source>
        <translation>没有群体“%1”。</translation>
    </message>
    <message>
        <source>There is no NPC group “%1”.</source>
        <translation>没有 NPC 组“%1”。</translation>
    </message>
    <message>
        <source>There is no attitude group “%1”.</source>
        <translation>没有态度组“%1”。</translation>
    </message>
    <message>
        <source>There is no environment “%1”.</source>
        <translation>没有环境“%1”。</translation>
    </message>
    <message>
        <source>There is no block set “%1”.</source>
        <translation>没有方块集“%1”。</translation>
    </message>
    <message>
        <source>There is no item “%1”.</source>
        <translation>没有物品“%1”。</translation>
    </message>
    <message>
        <source>Unless another pack or a newer game has it, the game refuses this file.</source>
        <translation>除非其他包或更新的游戏版本中有它，否则游戏会拒绝此文件。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>World spawn</source>
        <translation>世界生成项</translation>
    </message>
    <message>
        <source>Drop list</source>
        <translation>掉落列表</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>群体</translation>
    </message>
    <message>
        <source>NPC group</source>
        <translation>NPC 组</translation>
    </message>
    <message>
        <source>Attitude group</source>
        <translation>态度组</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Block set</source>
        <translation>方块集</translation>
    </message>
    <message>
        <source>This line is not “key = value”.</source>
        <translation>此行不是“键 = 值”的形式。</translation>
    </message>
    <message>
        <source>The key “%1” is here twice.</source>
        <translation>键“%1”在这里出现了两次。</translation>
    </message>
    <message>
        <source>The key “%1” has no text.</source>
        <translation>键“%1”没有文本。</translation>
    </message>
    <message>
        <source>The game discards the whole file, with all its names.</source>
        <translation>游戏会丢弃整个文件及其中的所有名称。</translation>
    </message>
    <message>
        <source>Make the line a comment</source>
        <translation>将此行改为注释</translation>
    </message>
    <message>
        <source>Language file</source>
        <translation>语言文件</translation>
    </message>
    <message>
        <source>Add a role, a name and a wild spawn</source>
        <translation>添加角色、名称和野外生成项</translation>
    </message>
    <message>
        <source>“%1” does not have these settings, so they were taken away: %2.</source>
        <translation>“%1”没有这些设置，因此已将它们移除：%2。</translation>
    </message>
    <message>
        <source>“%1” does not let its variants change “%2”.</source>
        <translation>“%1”不允许其变种更改“%2”。</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>添加值</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>数字列表</translation>
    </message>
    <message>
        <source>a list of true and false</source>
        <translation>由 true 和 false 组成的列表</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>带引号的文本列表</translation>
    </message>
    <message>
        <source>The parameter “%1” needs a “Value”.</source>
        <translation>参数“%1”需要“Value”。</translation>
    </message>
    <message>
        <source>A parameter&apos;s value is a text, a number, true or false, or a list of one of those.</source>
        <translation>参数的值应为文本、数字、true 或 false，或其中一种的列表。</translation>
    </message>
    <message>
        <source>An empty list needs a “TypeHint” to say what it holds.</source>
        <translation>空列表需要用“TypeHint”说明元素类型。</translation>
    </message>
    <message>
        <source>This cannot be read as an expression. If the game cannot either, it refuses the role.</source>
        <translation>无法将此项解析为表达式。如果游戏也无法解析，就会拒绝该角色。</translation>
    </message>
    <message>
        <source>This file has no parameter “%1”.</source>
        <translation>此文件没有参数“%1”。</translation>
    </message>
    <message>
        <source>“%1” does nothing until “Modify” passes it on with “Compute”.</source>
        <translation>在“Modify”通过“Compute”传递“%1”之前，它不起作用。</translation>
    </message>
    <message>
        <source>The game refuses the role.</source>
        <translation>游戏会拒绝该角色。</translation>
    </message>
    <message>
        <source>Unless your build of the game differs, it refuses the role.</source>
        <translation>除非你的游戏版本有所不同，否则游戏会拒绝该角色。</translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”.</source>
        <translation>“%1”没有参数“%2”。</translation>
    </message>
    <message>
        <source>“%1” keeps “%2” private.</source>
        <translation>“%1”将“%2”设为了私有。</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>“%1”必须是%2。</translation>
    </message>
    <message>
        <source>An instruction has either a body motion or instructions of its own, not both.</source>
        <translation>一条指令只能有身体动作或子指令，不能两者兼有。</translation>
    </message>
    <message>
        <source>The state “%1” is set, but no State sensor tests it, so the game refuses the role.</source>
        <translation>设置了状态“%1”，但没有 State 感应器检测它，因此游戏会拒绝该角色。</translation>
    </message>
    <message>
        <source>The state “%1” is tested, but nothing sets it, so the game refuses the role.</source>
        <translation>检测了状态“%1”，但没有任何地方设置它，因此游戏会拒绝该角色。</translation>
    </message>
    <message>
        <source>It has no instructions, so it stands still.</source>
        <translation>它没有指令，因此会站着不动。</translation>
    </message>
    <message>
        <source>Let it wander</source>
        <translation>让它游荡</translation>
    </message>
    <message>
        <source>The references go round in a circle, or on without end: %1.</source>
        <translation>引用形成了循环，或没有尽头：%1。</translation>
    </message>
    <message>
        <source>It is a variant of “%1”, which is no role or cannot be read.</source>
        <translation>它是“%1”的变种，而后者不是角色或无法读取。</translation>
    </message>
    <message>
        <source>Its flock is made of “%1”, which cannot be spawned.</source>
        <translation>它的群体由“%1”组成，而该角色无法生成。</translation>
    </message>
    <message>
        <source>The game ignores “%1” here. A variant changes its template only through “Modify”.</source>
        <translation>游戏会忽略此处的“%1”。变种只能通过“Modify”更改其模板。</translation>
    </message>
    <message>
        <source>Its health must be a whole number above 0.</source>
        <translation>它的生命值必须是大于 0 的整数。</translation>
    </message>
    <message>
        <source>Its speed must be a number above 0.</source>
        <translation>它的速度必须是大于 0 的数字。</translation>
    </message>
    <message>
        <source>The key of its name may not be empty.</source>
        <translation>名称的键不能为空。</translation>
    </message>
    <message>
        <source>Players see it called “Template”.</source>
        <translation>玩家看到的名称是“Template”。</translation>
    </message>
    <message>
        <source>No English text has the key “%1”, so players see no name for it.</source>
        <translation>没有键为“%1”的英文文本，因此玩家看不到它的名称。</translation>
    </message>
    <message>
        <source>Players see no name for it. The game puts the name of %1 before each key, so leave “%2” out there.</source>
        <translation>玩家看不到它的名称。游戏会在每个键前加上 %1 的名称，因此请在那里去掉“%2”。</translation>
    </message>
    <message>
        <source>another role</source>
        <translation>另一个角色</translation>
    </message>
    <message>
        <source>“%1” is not a language code such as “sv-SE”.</source>
        <translation>“%1”不是“sv-SE”这样的语言代码。</translation>
    </message>
    <message>
        <source>A world spawn needs “%1”.</source>
        <translation>世界生成项需要“%1”。</translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation>“%1”列出了两次。</translation>
    </message>
    <message>
        <source>The range runs backward, from %1 to %2.</source>
        <translation>范围反了：从 %1 到 %2。</translation>
    </message>
    <message>
        <source>“%1” is only there for other roles to build on, so it cannot be spawned.</source>
        <translation>“%1”仅供其他角色作为基础，因此无法生成。</translation>
    </message>
    <message>
        <source>“%1” walks, and needs solid ground outside water, so it finds no place.</source>
        <translation>“%1”靠行走移动，需要水以外的坚实地面，因此找不到生成位置。</translation>
    </message>
    <message>
        <source>“%1” is listed again below, and the game keeps only that entry.</source>
        <translation>“%1”在下面再次列出，游戏只保留那个条目。</translation>
    </message>
    <message>
        <source>%1 also spawns “%2” in %3. The game allows that in one file only, and drops the whole of whichever it reads second.</source>
        <translation>%1 也会在 %3 中生成“%2”。游戏只允许一个文件这样做，并会丢弃后读取的整个文件。</translation>
    </message>
    <message>
        <source>Light, moon and vanishing</source>
        <translation>光照、月相和消失</translation>
    </message>
    <message>
        <source>Wild spawn</source>
        <translation>野外生成项</translation>
    </message>
    <message>
        <source>Wild spawns</source>
        <translation>野外生成</translation>
    </message>
    <message>
        <source>Where and when it appears by itself.</source>
        <translation>它自然出现的地点和时间。</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>无任何地点</translation>
    </message>
    <message>
        <source>%1 lists others too. A change of where or when moves this one to a file of its own.</source>
        <translation>%1 还列有其他生物。更改地点或时间会将此生物移到单独的文件中。</translation>
    </message>
    <message>
        <source>health %1</source>
        <translation>生命值 %1</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>伤害 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>已更改 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blow(s) kill a player</source>
        <translation>
            <numerusform>%n 击可杀死玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>none, so it cannot be spawned</source>
        <translation>无，因此无法生成</translation>
    </message>
    <message>
        <source>not in the wild</source>
        <translation>不在野外出现</translation>
    </message>
    <message>
        <source>It is only a look so far. The game spawns roles.</source>
        <translation>它目前只是一个外观。游戏生成的是角色。</translation>
    </message>
    <message>
        <source>This needs a role first.</source>
        <translation>这需要先有角色。</translation>
    </message>
    <message>
        <source>Of the role %1.</source>
        <translation>属于角色 %1。</translation>
    </message>
    <message>
        <source>Its main role is %1.</source>
        <translation>它的主要角色是 %1。</translation>
    </message>
    <message>
        <source>Add the game&apos;s Assets.zip as a library to see all the settings of “%1”.</source>
        <translation>将游戏的 Assets.zip 添加为库，即可查看“%1”的所有设置。</translation>
    </message>
    <message>
        <source>It has no skin yet, so it is plain grey.</source>
        <translation>它还没有皮肤，因此是纯灰色的。</translation>
    </message>
    <message>
        <source>Add a role</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>It has no role, and so no name.</source>
        <translation>它没有角色，因此也没有名称。</translation>
    </message>
    <message>
        <source>The game discards %1, which has its name.</source>
        <translation>游戏会丢弃含有其名称的 %1。</translation>
    </message>
    <message>
        <source>It has no role, so nothing can spawn it.</source>
        <translation>它没有角色，因此无法生成。</translation>
    </message>
    <message>
        <source>The game refuses its role, so nothing can spawn it.</source>
        <translation>游戏会拒绝它的角色，因此它无法生成。</translation>
    </message>
    <message>
        <source>Mend its role</source>
        <translation>修复它的角色</translation>
    </message>
    <message>
        <source>The game refuses its wild spawn.</source>
        <translation>游戏会拒绝它的野外生成项。</translation>
    </message>
    <message>
        <source>Mend its spawn</source>
        <translation>修复它的生成项</translation>
    </message>
    <message>
        <source>Only a command spawns it.</source>
        <translation>只能用命令生成它。</translation>
    </message>
    <message>
        <source>Give its animations sounds</source>
        <translation>为它的动画添加音效</translation>
    </message>
    <message>
        <source>%1 The project holds no picture that can be used, so choose one as its texture (--texture).</source>
        <translation>%1 项目中没有可用的图片，请选择一张作为纹理（--texture）。</translation>
    </message>
    <message>
        <source>Use the height of the back</source>
        <translation>使用背部高度</translation>
    </message>
    <message>
        <source>The seat is the top of the hitbox.</source>
        <translation>座位就是碰撞箱的顶部。</translation>
    </message>
    <message>
        <source>A rider floats %1 blocks above its back.</source>
        <translation>骑乘者会悬在它背部上方 %1 格处。</translation>
    </message>
    <message>
        <source>A rider sinks %1 blocks into its back.</source>
        <translation>骑乘者会陷入它的背部 %1 格。</translation>
    </message>
    <message numerus="yes">
        <source>Override %n creature(s)</source>
        <translation>
            <numerusform>覆盖 %n 个生物</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>%1 is hungry</source>
        <translation>%1 饿了</translation>
    </message>
    <message>
        <source>%1 hunts %2</source>
        <translation>%1 捕猎 %2</translation>
    </message>
    <message>
        <source>%1 goes for %2</source>
        <translation>%1 袭击 %2</translation>
    </message>
    <message>
        <source>%1 turns on %2</source>
        <translation>%1 反击 %2</translation>
    </message>
    <message>
        <source>%1 loses track of %2</source>
        <translation>%1 跟丢了 %2</translation>
    </message>
    <message>
        <source>%1 roars at %2</source>
        <translation>%1 向 %2 咆哮</translation>
    </message>
    <message>
        <source>%1 flees from %2</source>
        <translation>%1 逃离 %2</translation>
    </message>
    <message>
        <source>%1 panics</source>
        <translation>%1 陷入惊慌</translation>
    </message>
    <message>
        <source>%1 hits %2 for %3</source>
        <translation>%1 击中 %2，造成 %3 点伤害</translation>
    </message>
    <message>
        <source>%1 kills %2</source>
        <translation>%1 杀死 %2</translation>
    </message>
    <message>
        <source>%1 eats, and gains %2</source>
        <translation>%1 进食，恢复 %2</translation>
    </message>
    <message>
        <source>%1 is starving, and loses %2 health</source>
        <translation>%1 正在挨饿，失去 %2 点生命值</translation>
    </message>
    <message>
        <source>%1 dies of hunger</source>
        <translation>%1 饿死</translation>
    </message>
    <message>
        <source>%1 is distressed. Worst: %2</source>
        <translation>%1 变得焦躁。主要原因：%2</translation>
    </message>
    <message>
        <source>%1 calms down</source>
        <translation>%1 平静下来</translation>
    </message>
    <message>
        <source>%1 rampages</source>
        <translation>%1 暴走</translation>
    </message>
    <message>
        <source>%1 survives</source>
        <translation>%1 存活</translation>
    </message>
    <message>
        <source>Every %1 survives</source>
        <translation>%1 全部存活</translation>
    </message>
    <message>
        <source>%1 dies</source>
        <translation>%1 死亡</translation>
    </message>
    <message>
        <source>No %1 survives</source>
        <translation>%1 无一存活</translation>
    </message>
    <message>
        <source>%1 is distressed</source>
        <translation>%1 变得焦躁</translation>
    </message>
    <message numerus="yes">
        <source>This overrides %n creature(s) in “%1”.</source>
        <translation>
            <numerusform>这会在“%1”中覆盖 %n 个生物。</numerusform>
        </translation>
    </message>
    <message>
        <source>This would change nothing.</source>
        <translation>这不会带来任何更改。</translation>
    </message>
    <message>
        <source>Several pictures lie beside the model. Choose its skin.</source>
        <translation>模型旁边有多张图片。请选择它的皮肤。</translation>
    </message>
    <message>
        <source>Choose the creature that it changes.</source>
        <translation>请选择它要修改的生物。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Copy a list first, with one entry on each line.</source>
        <translation>请先复制一个列表，每行一个条目。</translation>
    </message>
    <message>
        <source>It has all of those already.</source>
        <translation>这些它都已经有了。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was found in %n line(s), such as “%1”.</source>
        <translation>
            <numerusform>有 %n 行未找到任何内容，例如“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste into “%1”</source>
        <translation>粘贴到“%1”</translation>
    </message>
    <message>
        <source>Remove from “%1”</source>
        <translation>从“%1”中移除</translation>
    </message>
    <message>
        <source>%1, priority %2</source>
        <translation>%1，优先级 %2</translation>
    </message>
    <message numerus="yes">
        <source>Override %n row(s)</source>
        <translation>
            <numerusform>覆盖 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Groups that nothing adds</source>
        <translation>从不被添加的组件组</translation>
    </message>
    <message>
        <source>It has no events or groups yet. A recipe in the form adds some.</source>
        <translation>它还没有事件或组件组。可用表单中的功能配方添加一些。</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Which goes on with</source>
        <translation>随后继续</translation>
    </message>
    <message>
        <source>What can happen next</source>
        <translation>接下来可能发生什么</translation>
    </message>
    <message>
        <source>What adds it</source>
        <translation>什么会添加它</translation>
    </message>
    <message>
        <source>What removes it</source>
        <translation>什么会移除它</translation>
    </message>
    <message>
        <source>Nothing adds it.</source>
        <translation>没有任何事件添加它。</translation>
    </message>
    <message>
        <source>What it fires</source>
        <translation>它会触发什么</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Does nothing</source>
        <translation>没有作用</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>no attack</source>
        <translation>无攻击方式</translation>
    </message>
    <message numerus="yes">
        <source>%n blow(s) to kill</source>
        <translation>
            <numerusform>%n 击致死</numerusform>
        </translation>
    </message>
    <message>
        <source>no damage</source>
        <translation>无伤害</translation>
    </message>
    <message>
        <source>%1 chases at %3 blocks a second, and %2 flees at %4.</source>
        <translation>%1 以每秒 %3 格的速度追赶，%2 以每秒 %4 格的速度逃跑。</translation>
    </message>
    <message>
        <source>%1 chases at %3 blocks a second, and %2 does not flee.</source>
        <translation>%1 以每秒 %3 格的速度追赶，%2 不会逃跑。</translation>
    </message>
    <message>
        <source>%1 has no attack.</source>
        <translation>%1 没有攻击方式。</translation>
    </message>
    <message>
        <source>%1 deals %2 a blow, from %3 blocks between their centres.</source>
        <translation>%1 每击造成 %2 点伤害，攻击距离为双方中心相距 %3 格。</translation>
    </message>
    <message>
        <source>The game would not load %1. %2</source>
        <translation>游戏不会加载 %1。%2</translation>
    </message>
    <message>
        <source>Rider</source>
        <translation>骑乘者</translation>
    </message>
    <message>
        <source>In battle and in menus</source>
        <translation>在对战和菜单中</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message>
        <source>%1 (tag)</source>
        <translation>%1（标签）</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>The bone “%1” turns to what it looks at.</source>
        <translation>骨骼“%1”会转向它注视的目标。</translation>
    </message>
    <message>
        <source>Spawn pool: %1</source>
        <translation>生成池：%1</translation>
    </message>
    <message>
        <source>Herd of %1</source>
        <translation>%1 群体</translation>
    </message>
    <message>
        <source>This herd has no members, so nothing spawns.</source>
        <translation>此群体没有成员，因此不会生成任何东西。</translation>
    </message>
    <message>
        <source>In a herd: %1</source>
        <translation>成群出现：%1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1（隐藏）</translation>
    </message>
    <message>
        <source>%1, in the overlay %2</source>
        <translation>%1（位于叠加层 %2）</translation>
    </message>
    <message>
        <source>Its speed is fixed by its template, which lets no role change it.</source>
        <translation>它的速度由模板固定，任何角色都无法更改。</translation>
    </message>
    <message>
        <source>This is not valid JSON.</source>
        <translation>这不是有效的 JSON。</translation>
    </message>
    <message>
        <source>This number is too large.</source>
        <translation>这个数字太大。</translation>
    </message>
    <message>
        <source>The file has changed, and this fix no longer applies.</source>
        <translation>文件已更改，此修复不再适用。</translation>
    </message>
    <message>
        <source>Another program has changed or removed %1 since it was opened.</source>
        <translation>打开后，其他程序更改或移除了 %1。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>正在读取模型…</translation>
    </message>
    <message>
        <source>Working out the files…</source>
        <translation>正在确定文件…</translation>
    </message>
    <message>
        <source>“%1” is not a language code such as “sv_se”.</source>
        <translation>“%1”不是“sv_se”这样的语言代码。</translation>
    </message>
    <message>
        <source>Nothing starts any of its animations, so the creature never leaves its rest pose.</source>
        <translation>没有任何内容启动它的动画，因此该生物始终保持静止姿势。</translation>
    </message>
    <message>
        <source>Cobblemon already has “%1”. Choose another name, or change that species with an addition.</source>
        <translation>Cobblemon 已有“%1”。请换一个名称，或用增补来修改该物种。</translation>
    </message>
</context>
<context>
    <name>bestiary::TextInput</name>
    <message>
        <source>Browse the pack</source>
        <translation>浏览包</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>bestiary::TimelineEditor</name>
    <message>
        <source>Ticks %1</source>
        <translation>第 %1 刻</translation>
    </message>
</context>
<context>
    <name>bestiary::TrialCharts</name>
    <message>
        <source>Charts of health, hunger and comfort</source>
        <translation>生命值、饥饿值和舒适度图表</translation>
    </message>
    <message>
        <source>Each runs from empty to full, with a line for each creature. In the shaded band a creature is distressed. Click to go to a moment.</source>
        <translation>每张图的范围都是从空到满，每个生物一条线。处于阴影带内的生物是焦躁的。点击可转到某一时刻。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>饥饿值</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>舒适度</translation>
    </message>
</context>
<context>
    <name>bestiary::TrialLog</name>
    <message>
        <source>Log</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Enter goes to the moment of a line.</source>
        <translation>按 Enter 可转到某一行的时刻。</translation>
    </message>
</context>
<context>
    <name>bestiary::TrialPlayer</name>
    <message>
        <source>Back to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>快进</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Go to just before the next hunt, death or rampage.</source>
        <translation>转到下一次捕猎、死亡或暴走即将发生时。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Keep the camera on the action, instead of on the whole pen.</source>
        <translation>让镜头对准正在发生的事，而不是整个围栏。</translation>
    </message>
</context>
<context>
    <name>bestiary::TrialView</name>
    <message>
        <source>Run %1</source>
        <translation>运行 %1 次</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>围栏</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Who beats whom</source>
        <translation>谁胜谁负</translation>
    </message>
    <message>
        <source>Run this trial with %1 seeds, and give the odds.</source>
        <translation>用 %1 个种子运行此试验，并给出概率。</translation>
    </message>
    <message>
        <source>None of the open packs has a creature to try.</source>
        <translation>打开的包中都没有可供试验的生物。</translation>
    </message>
    <message>
        <source>The pen is empty. Add a creature.</source>
        <translation>围栏是空的。请添加生物。</translation>
    </message>
</context>
<context>
    <name>bestiary::UsedByBar</name>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
</context>
<context>
    <name>bestiary::ViewBar</name>
    <message>
        <source>Frame the creature</source>
        <translation>使生物完整入镜</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Block grid</source>
        <translation>方块网格</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>碰撞箱</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>See through the model</source>
        <translation>半透明显示模型</translation>
    </message>
    <message>
        <source>Copy the view</source>
        <translation>复制视图</translation>
    </message>
    <message>
        <source>Save the view as PNG…</source>
        <translation>将视图保存为 PNG…</translation>
    </message>
</context>
<context>
    <name>bestiary::ViewButtons</name>
    <message>
        <source>%1 view</source>
        <translation>%1视图</translation>
    </message>
    <message>
        <source>%1 view (number pad %2)</source>
        <translation>%1视图（数字小键盘 %2）</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧面</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>更多视图</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>另一侧</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
</context>
<context>
    <name>bestiary::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Bone “%1”</source>
        <translation>骨骼“%1”</translation>
    </message>
    <message>
        <source>Put the eye here</source>
        <translation>将眼睛放在此处</translation>
    </message>
    <message>
        <source>Use as the head</source>
        <translation>用作头部</translation>
    </message>
    <message>
        <source>Save the view</source>
        <translation>保存视图</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
</context>
<context>
    <name>bestiary::ViewportInput</name>
    <message>
        <source>3D view</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>The arrow keys orbit, with Shift they pan, and + and - zoom. F frames the creature.</source>
        <translation>方向键旋转，按住 Shift 时平移，+ 和 - 缩放。按 F 使生物居中。</translation>
    </message>
</context>
<context>
    <name>bestiary::VoicesEditor</name>
    <message>
        <source>Add a sound…</source>
        <translation>添加音效…</translation>
    </message>
    <message>
        <source>Borrow a voice…</source>
        <translation>借用叫声…</translation>
    </message>
    <message>
        <source>The game&apos;s sounds</source>
        <translation>游戏的音效</translation>
    </message>
    <message>
        <source>Fills the fields below with the sounds of one mob.</source>
        <translation>用某个生物的音效填写下方字段。</translation>
    </message>
    <message>
        <source>Drop an .ogg, .wav, .mp3 or .flac here.</source>
        <translation>将 .ogg、.wav、.mp3 或 .flac 拖放到此处。</translation>
    </message>
    <message>
        <source>Search the mobs</source>
        <translation>搜索生物</translation>
    </message>
</context>
<context>
    <name>bestiary::WeightedEntry</name>
    <message>
        <source>Odds</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Import a picture…</source>
        <translation>导入图片…</translation>
    </message>
</context>
</TS>
