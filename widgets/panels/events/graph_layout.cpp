#include "widgets/panels/events/graph_layout.h"

#include "widgets/controls/small_widgets.h"

#include <QFontMetrics>

#include <algorithm>

namespace bestiary {
namespace {

using Kind = EventGraph::Effect::Kind;
using Node = GraphLayout::Node;
using Style = GraphLayout::Caption::Style;
using Event = EventGraph::Event;

constexpr int padding = GraphLayout::padding;
constexpr int margin = 10;
constexpr int spacing = 5;
constexpr int arrowRoom = 30;

QString withSign(const EventGraph::Effect &effect) {
    static const QStringList signs{"+ ", "− ", "→ ", ""};
    return signs[int(effect.kind)] + effect.title.toString();
}

bool mentions(const Event &event, const QString &word) {
    const auto has = [&](const Text &text) { return text.toString().contains(word, Qt::CaseInsensitive); };
    return has(event.title) || std::ranges::any_of(event.causes, has, &EventGraph::Cause::title) ||
           std::ranges::any_of(event.branches, [&](const EventGraph::Branch &branch) {
               return std::ranges::any_of(branch.effects, has, &EventGraph::Effect::title);
           });
}

bool isFiredBy(const Event &event, const QString &group) {
    return std::ranges::any_of(event.causes,
                               [&](const EventGraph::Cause &cause) { return cause.groups.contains(group); });
}

class Arranger {
public:
    Arranger(const EventGraph &graph, int width, const QFont &font)
        : m_graph(graph),
          m_metrics(font),
          m_line(m_metrics.height()),
          m_right(std::max(width, 18 * m_line) - margin),
          m_isWide(width >= 40 * m_line) {
        const int room = m_right - margin;
        m_causeWidth = m_isWide ? room * 23 / 100 : room * 42 / 100;
        m_eventLeft = m_isWide ? margin + m_causeWidth + arrowRoom : margin + 22;
        m_eventRight = m_isWide ? m_eventLeft + room * 24 / 100 : margin + m_causeWidth;
        m_effectLeft = m_eventRight + arrowRoom;
    }

    GraphLayout whole(const QString &search) {
        for (const Event &event : m_graph.events) {
            if (mentions(event, search))
                band(event, event.heading);
        }
        QList<EventGraph::Effect> unused;
        for (const EventGraph::Group &group : m_graph.groups) {
            const auto adds = [&](const Event &event) { return event.does(Kind::Adds, group.name); };
            if (group.title.toString().contains(search, Qt::CaseInsensitive) &&
                std::ranges::none_of(m_graph.events, adds))
                unused << EventGraph::Effect{Kind::Other, group.name, group.title, group.address};
        }
        if (!unused.isEmpty()) {
            heading(Text::tr("Groups that nothing adds"));
            m_y = chips(unused, margin, m_right, m_y) + margin;
        }
        if (m_layout.nodes.isEmpty())
            m_y = remark(search.isEmpty()
                             ? Text::tr("It has no events or groups yet. A recipe in the form adds some.")
                             : Text::tr("No matches"),
                         margin, m_right, m_y + margin);
        return finished();
    }

    GraphLayout around(const Event &focus) {
        QList<const Event *> chain{&focus};
        for (qsizetype next = 0; next < chain.size(); ++next) {
            for (const Event &event : m_graph.events) {
                if (!chain.contains(&event) && chain[next]->does(Kind::Fires, event.name))
                    chain << &event;
            }
            band(*chain[next], next == 0 ? Text() : Text::tr("Which goes on with"), true);
        }
        for (const Event &event : m_graph.events) {
            const auto isEnabled = [&](const EventGraph::Group &group) {
                return isFiredBy(event, group.name) && std::ranges::any_of(chain, [&](const Event *step) {
                           return step->does(Kind::Adds, group.name);
                       });
            };
            if (!chain.contains(&event) && std::ranges::any_of(m_graph.groups, isEnabled))
                band(event, Text::tr("What can happen next"));
        }
        return finished();
    }

    GraphLayout around(const EventGraph::Group &group) {
        Node own = nodeFor({Kind::Other, group.name, group.title, group.address});
        m_y = card(own, margin, m_right, m_y, true) + margin;
        for (const Kind kind : {Kind::Adds, Kind::Removes}) {
            for (Event event : m_graph.events) {
                event.branches.removeIf([&](const EventGraph::Branch &branch) {
                    return std::ranges::none_of(branch.effects, [&](const EventGraph::Effect &effect) {
                        return effect.kind == kind && effect.name == group.name;
                    });
                });
                if (!event.branches.isEmpty())
                    band(event, kind == Kind::Adds ? Text::tr("What adds it") : Text::tr("What removes it"));
            }
            if (kind == Kind::Adds && m_heading.isEmpty())
                m_y = remark(Text::tr("Nothing adds it."), margin, m_right, m_y) + margin;
        }
        for (const Event &event : m_graph.events) {
            if (isFiredBy(event, group.name))
                band(event, Text::tr("What it fires"));
        }
        return finished();
    }

private:
    GraphLayout finished() {
        m_layout.height = m_y;
        return m_layout;
    }

    int heightOf(int lines) const { return lines * m_line + padding; }

    int wrappedHeight(const QString &text, int width) const {
        return m_metrics.boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, text).height();
    }

    // Those that take a `top` place something there, and return where it ends.
    int remark(const Text &text, int left, int right, int top) {
        const QRect rect(left, top, right - left, wrappedHeight(text.toString(), right - left));
        m_layout.captions.append({Style::Remark, rect, text.toString()});
        return top + rect.height();
    }

    void heading(const Text &text) {
        m_heading = text;
        m_layout.captions.append({Style::Heading, {margin, m_y, m_right - margin, m_line}, text.toString()});
        m_y += m_line + spacing + 2;
    }

    Node nodeFor(const EventGraph::Effect &effect) const {
        const bool isEvent = effect.kind == Kind::Fires;
        const Event *event = isEvent ? m_graph.event(effect.name) : nullptr;
        const EventGraph::Group *group =
            isEvent || effect.name.isEmpty() ? nullptr : m_graph.group(effect.name);
        return {.role = group && effect.kind == Kind::Other ? Node::Role::Group : Node::Role::Effect,
                .title = withSign(effect),
                .event = event ? effect.name : QString(),
                .group = group ? effect.name : QString(),
                .kind = effect.kind,
                .address = effect.address,
                .isMissing = (event && event->isMissing) || (group && group->isMissing)};
    }

    /// On a line of its own at the bottom of the node.
    void addCreateButton(Node &node) const {
        const int width = m_metrics.horizontalAdvance(Text::tr("Create it").toString()) + 2 * padding;
        node.rect.setHeight(heightOf(2) + 4);
        node.detail = Text::tr("missing").toString();
        node.button = {node.rect.right() - width - 3, node.rect.bottom() - m_line - 5, width, m_line + 2};
    }

    /// An event's name is what tells it from the others, so it breaks after a word before it is cut.
    void wrapTitle(Node &node) const {
        const int room = node.button.left() - node.rect.left() - padding - 2;
        const QString title = node.title;
        if (m_metrics.horizontalAdvance(title) <= room)
            return;
        for (qsizetype end = title.size() - 1; end > 0; --end) {
            if (!title[end - 1].isLetterOrNumber() && m_metrics.horizontalAdvance(title.left(end)) <= room) {
                node.title = title.left(end);
                node.titleEnd = title.mid(end);
                node.rect.setHeight(heightOf(2));
                node.button.moveTop(node.rect.center().y() - node.button.height() / 2);
                return;
            }
        }
    }

    int card(Node node, int left, int right, int top, bool listsParts) {
        const EventGraph::Group *group = node.group.isEmpty() ? nullptr : m_graph.group(node.group);
        const QList<EventGraph::Part> parts = group ? group->parts : QList<EventGraph::Part>();
        node.holdsParts = listsParts && !parts.isEmpty();
        QStringList titles;
        for (const EventGraph::Part &part : parts)
            titles << part.title.toString();
        node.detail = node.holdsParts ? QString() : titles.join(" · ");
        const int columns = std::max(1, (right - left) / (14 * m_line));
        const int rows = int((parts.size() + columns - 1) / columns);
        node.rect = {left, top, right - left,
                     node.holdsParts ? heightOf(1 + rows) + 4 : heightOf(titles.isEmpty() ? 1 : 2)};
        if (node.isMissing)
            addCreateButton(node);
        m_layout.nodes << node;
        const int width = (right - left - 4) / columns;
        for (int index = 0; node.holdsParts && index < parts.size(); ++index) {
            m_layout.nodes << Node{
                .role = Node::Role::Part,
                .rect = {left + 2 + index / rows * width, top + heightOf(1 + index % rows), width, m_line},
                .title = titles[index],
                .detail = parts[index].value.toString(),
                .address = parts[index].address};
        }
        return top + node.rect.height();
    }

    int chips(const QList<EventGraph::Effect> &effects, int left, int right, int top) {
        QPoint at(left, top);
        for (const EventGraph::Effect &effect : effects) {
            Node node = nodeFor(effect);
            if (effect.odds)
                node.detail = percentOf(*effect.odds).toString();
            const int words =
                m_metrics.horizontalAdvance(node.title) +
                (node.detail.isEmpty() ? 0 : m_metrics.horizontalAdvance(node.detail) + padding);
            const int width = std::min(right - left, words + 2 * padding + 2);
            if (at.x() + width > right)
                at = {left, at.y() + heightOf(1) + 3};
            node.rect = {at, QSize(width, heightOf(1))};
            m_layout.nodes << node;
            at.rx() += width + 3;
        }
        return at.y() + heightOf(1);
    }

    int framed(const EventGraph::Branch &branch, int top, bool isDetailed) {
        const int width = m_right - m_effectLeft - 2 * spacing;
        const QString condition = branch.condition.toString();
        const int height = condition.isEmpty()
                               ? 0
                               : std::min(wrappedHeight(condition, width), (isDetailed ? 12 : 3) * m_line);
        const QRect words(m_effectLeft + spacing, top + 3, width, height);
        const int bottom =
            chips(branch.effects, words.left(), words.left() + width, top + height + spacing) + spacing;
        m_layout.captions.append(
            {Style::Condition, words, condition, {m_effectLeft, top, m_right - m_effectLeft, bottom - top}});
        return bottom;
    }

    int effects(const Event &event, QPoint from, int top, bool isDetailed) {
        const auto point = [&](Kind kind, int y) {
            m_layout.arrows.append({from, {m_effectLeft, y + heightOf(1) / 2}, kind});
        };
        for (const EventGraph::Branch &branch : event.branches) {
            if (!branch.condition.isEmpty() || branch.effects.size() > (isDetailed ? 12 : 4)) {
                point(Kind::Other, top);
                top = framed(branch, top, isDetailed) + spacing;
                continue;
            }
            for (const EventGraph::Effect &effect : branch.effects) {
                point(effect.kind, top);
                top = card(nodeFor(effect), m_effectLeft, m_right, top, isDetailed) + spacing;
            }
        }
        return event.branches.isEmpty() && !event.isMissing
                   ? remark(Text::tr("Does nothing"), m_eventRight + margin, m_right, from.y() - m_line / 2)
                   : top - spacing;
    }

    int causes(const Event &event, int top, bool isDetailed) {
        const qsizetype shown = isDetailed || event.causes.size() <= 4 ? event.causes.size() : 3;
        for (const EventGraph::Cause &cause : event.causes.first(shown)) {
            const Node node{.rect = {margin, top, m_causeWidth, heightOf(cause.detail.isEmpty() ? 1 : 2)},
                            .title = cause.title.toString(),
                            .detail = cause.detail.toString(),
                            .event = cause.event,
                            .address = cause.address,
                            .file = cause.file,
                            .span = cause.span};
            m_layout.nodes << node;
            top += node.rect.height() + 3;
        }
        if (const qsizetype more = event.causes.size() - shown; more > 0)
            top = remark(Text::tr("and %n more", nullptr, more), margin + 22, margin + m_causeWidth, top) + 3;
        return top;
    }

    void band(const Event &event, const Text &under, bool isDetailed = false) {
        if (under != m_heading)
            heading(under);
        else if (!m_layout.nodes.isEmpty())
            m_layout.rules << m_y - margin + 1;
        const qsizetype firstCause = m_layout.nodes.size();
        const int causesEnd = causes(event, m_y, isDetailed);
        const int top = m_isWide || event.causes.isEmpty() ? m_y : causesEnd + 5;
        Node node{.role = Node::Role::Event,
                  .rect = {m_eventLeft, top, m_eventRight - m_eventLeft, heightOf(1) + 6},
                  .title = event.title.toString(),
                  .event = event.name,
                  .address = event.address,
                  .isMissing = event.isMissing};
        node.button = {node.rect.right() - heightOf(1) - 2, top + 3, heightOf(1), heightOf(1)};
        if (event.isMissing)
            addCreateButton(node);
        else
            wrapTitle(node);
        const int middle = node.rect.center().y();
        for (const Node &cause : m_layout.nodes.mid(firstCause)) {
            const QPoint from = m_isWide ? QPoint(cause.rect.right(), cause.rect.top() + heightOf(1) / 2)
                                         : QPoint(margin + 8, cause.rect.bottom());
            m_layout.arrows.append({from, {m_eventLeft, middle}, Kind::Fires, !m_isWide});
        }
        m_layout.nodes << node;
        const int effectsEnd = effects(event, {m_eventRight, middle}, m_y, isDetailed);
        m_y = std::max({causesEnd, node.rect.bottom(), effectsEnd}) + 2 * margin - 2;
    }

    const EventGraph &m_graph;
    QFontMetrics m_metrics;
    int m_line;
    int m_right;
    bool m_isWide; ///< Causes stand beside their event, not above it.
    int m_causeWidth = 0;
    int m_eventLeft = 0;
    int m_eventRight = 0;
    int m_effectLeft = 0;
    int m_y = margin;
    Text m_heading;
    GraphLayout m_layout;
};

} // namespace

GraphLayout GraphLayout::of(const EventGraph &graph, const Focus &focus, int width, const QFont &font) {
    Arranger arranger(graph, width, font);
    if (const Event *event = focus.event.isEmpty() ? nullptr : graph.event(focus.event))
        return arranger.around(*event);
    const EventGraph::Group *group = focus.group.isEmpty() ? nullptr : graph.group(focus.group);
    return group ? arranger.around(*group) : arranger.whole(focus.search);
}

} // namespace bestiary
