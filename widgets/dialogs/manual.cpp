#include "widgets/dialogs/manual.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QFile>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include <algorithm>
#include <utility>

namespace bestiary {
namespace {

const QString frontPage = "docs/README.md";

/// The front page ends with a list for engineers, which Help leaves out.
QString markdownOf(const QString &page) {
    QFile file(":/manual/" + page);
    const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return page == frontPage ? text.section("\n## For engineers", 0, 0) : text;
}

/// `link`, as it is written on `page`, as a path from the project's root.
QString resolved(const QString &page, const QUrl &link) {
    return QUrl("manual:/" + page).resolved(link).toString(QUrl::RemoveScheme).mid(1);
}

QString titleOf(const QString &page) {
    return markdownOf(page).section(u'\n', 0, 0).remove(u'#').trimmed();
}

/// As GitHub names a heading in links.
QString anchorOf(const QString &heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

/// A line of the list of pages. One without a page is a heading.
struct Entry {
    QString title;
    QString page;
};

/// The front page, and then its headings and the links that begin the rows of its tables.
QList<Entry> contents() {
    static const QRegularExpression entry(R"(^## ([^\r\n]+)|^\| \[([^]]+)\]\(([^)]+)\))",
                                          QRegularExpression::MultilineOption);
    QList<Entry> entries{{titleOf(frontPage), frontPage}};
    for (const QRegularExpressionMatch &match : entry.globalMatch(markdownOf(frontPage))) {
        if (match.capturedLength(1) > 0)
            entries.append({match.captured(1), QString()});
        else
            entries.append({match.captured(2), resolved(frontPage, QUrl(match.captured(3)))});
    }
    return entries;
}

/// Qt's Markdown leaves no room around headings and pictures, or in lists and tables.
void addSpace(QTextDocument *document) {
    QTextCursor cursor(document);
    cursor.beginEditBlock();
    for (QTextBlock block = document->begin().next(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
        } else if (block.text().startsWith(QChar::ObjectReplacementCharacter)) {
            format.setTopMargin(10);
            format.setBottomMargin(10);
        } else if (block.textList()) {
            format.setTopMargin(3);
            format.setBottomMargin(3);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame *frame : document->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorder(0);
            format.setCellSpacing(0);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
            QTextTableCellFormat ruled;
            ruled.setBottomBorder(1);
            ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            ruled.setBottomBorderBrush(theme::color(theme::Role::Border));
            for (int cell = 0; cell < table->rows() * table->columns(); ++cell)
                table->cellAt(cell / table->columns(), cell % table->columns()).setFormat(ruled);
        }
    }
    cursor.endEditBlock();
}

} // namespace

class Manual::Browser final : public QTextBrowser {
public:
    QString page;

private:
    /// In steps, so that a drag of the window's edge does not scale the pictures at every pixel. There is
    /// always room for the scroll bar, which comes and goes with the pictures' height.
    int pictureWidth() const {
        constexpr int step = 20;
        const int room = contentsRect().width() - verticalScrollBar()->sizeHint().width() -
                         2 * int(document()->documentMargin());
        return std::max(step, room / step * step);
    }

    /// Each picture has a dark twin, and two pixels to one.
    QVariant loadResource(int type, const QUrl &name) override {
        if (type != QTextDocument::ImageResource)
            return {};
        QString file = ":/manual/" + resolved(page, name);
        if (theme::color(theme::Role::Window).lightness() < 128)
            file.insert(file.lastIndexOf(u'/'), "/dark");
        QImage image(file);
        if (image.isNull())
            return {};
        image.convertTo(QImage::Format_RGB32); // Scaling would dither it to keep its palette.
        const qreal scale = devicePixelRatio();
        const int width = std::min(image.width() / 2, pictureWidth());
        image = image.scaledToWidth(qRound(width * scale), Qt::SmoothTransformation);
        image.setDevicePixelRatio(scale);
        return image;
    }

    void reloadPictures() {
        for (const QTextFormat &format : document()->allFormats()) {
            if (format.isImageFormat()) {
                const QUrl name(format.toImageFormat().name());
                document()->addResource(QTextDocument::ImageResource, name,
                                        loadResource(QTextDocument::ImageResource, name));
            }
        }
        document()->markContentsDirty(0, document()->characterCount());
    }

    void resizeEvent(QResizeEvent *event) override {
        QTextBrowser::resizeEvent(event);
        if (std::exchange(m_pictureWidth, pictureWidth()) != pictureWidth())
            reloadPictures();
    }

    void changeEvent(QEvent *event) override {
        QTextBrowser::changeEvent(event);
        if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
            reloadPictures();
    }

    int m_pictureWidth = 0;
};

Manual::Manual(QWidget *parent) : Dialog(parent), m_contents(new QListWidget), m_text(new Browser) {
    setWindowTitle(tr("Manual"));
    for (const Entry &entry : contents()) {
        auto *item = new QListWidgetItem(entry.title, m_contents);
        item->setData(Qt::UserRole, entry.page);
        if (entry.page.isEmpty()) {
            QFont bold = font();
            bold.setBold(true);
            item->setFont(bold);
            item->setFlags(Qt::NoItemFlags);
            item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
            item->setSizeHint(
                {QFontMetrics(bold).horizontalAdvance(entry.title), 2 * fontMetrics().height()});
        }
    }
    m_contents->setAccessibleName(tr("Pages"));
    m_contents->setFixedWidth(m_contents->sizeHintForColumn(0) + 24);
    m_text->setAccessibleName(tr("Manual"));
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(14);
    QBoxLayout *layout = row(this, 8);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_contents);
    layout->addWidget(m_text, 1);
    m_text->setFocus();
    resize(QSize(m_contents->width() + 132 * fontMetrics().averageCharWidth(), 48 * fontMetrics().height())
               .boundedTo(screen()->availableSize() - QSize(40, 80)));
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item)
            showPage(item->data(Qt::UserRole).toString());
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, &Manual::follow);
}

QStringList Manual::pages() {
    QStringList found;
    for (const Entry &entry : contents()) {
        if (!entry.page.isEmpty())
            found << entry.page;
    }
    return found;
}

void Manual::showPage(const QString &link) {
    const QSignalBlocker notByHand(m_contents);
    show();
    raise();
    m_text->page = link.section(u'#', 0, 0);
    m_text->document()->setLayoutEnabled(false); // Or a table is laid out again for each of its cells.
    m_text->setMarkdown(markdownOf(m_text->page));
    addSpace(m_text->document());
    m_text->document()->setLayoutEnabled(true);
    m_contents->setCurrentRow(-1);
    for (int line = 0; line < m_contents->count(); ++line) {
        if (m_contents->item(line)->data(Qt::UserRole).toString() == m_text->page)
            m_contents->setCurrentRow(line);
    }
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.section(u'#', 1)) {
            const QAbstractTextDocumentLayout *layout = m_text->document()->documentLayout();
            layout->documentSize(); // Finishes the layout, so that the scroll bar reaches that far.
            m_text->setTextCursor(QTextCursor(block));
            m_text->verticalScrollBar()->setValue(int(layout->blockBoundingRect(block).top()));
        }
    }
}

void Manual::explain(const QString &code, const QString &gamePage) {
    showPage("docs/diagnostics.md");
    const QString game = titleOf(gamePage);
    QString chapter;
    QTextCursor row;
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 2)
            chapter = block.text();
        // The common codes come first, and the game's own chapter says it better.
        if (block.text().split(", ").contains(code) && (row.isNull() || chapter == game)) {
            row = m_text->document()->find(code, block.position());
            if (chapter == game)
                break;
        }
    }
    if (!row.isNull()) {
        m_text->moveCursor(QTextCursor::End); // So that the row comes into view at the top.
        m_text->setTextCursor(row);
    }
}

void Manual::follow(const QUrl &link) {
    if (link.isRelative())
        showPage(resolved(m_text->page, link));
    else
        QDesktopServices::openUrl(link);
}

} // namespace bestiary
