"""ZIPs, slides and documents with drawn pictures inside, built as their programs lay them out."""

import io
import zipfile

import pypdfium2 as pdfium

R = 'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
ODF = 'xmlns:draw="urn:draw" xmlns:svg="urn:svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def _links(targets):
    rows = "".join(f'<Relationship Id="r{n}" Target="{to}"/>' for n, to in enumerate(targets))
    return f'<Relationships xmlns="urn:rels">{rows}</Relationships>'


def _part(files, path, pictures, media):
    """Each picture is (bytes, centimetres wide, quarter turns)."""
    folder, name = path.rsplit("/", 1)
    shapes, targets = "", []
    for n, (data, cm, turns) in enumerate(pictures):
        targets.append(f"{media}/image{99 - len(files)}.bin")
        files[f"{path.split('/')[0]}/media/image{99 - len(files)}.bin"] = data
        shapes += (
            f'<pic><blipFill><blip r:embed="r{n}"/></blipFill><spPr><xfrm rot="{turns * 5400000}">'
            f'<ext cx="{cm * 360000}" cy="{cm * 240000}"/></xfrm></spPr></pic>'
        )
    files[path] = f'<page xmlns="urn:office" {R}>{shapes}</page>'
    files[f"{folder}/_rels/{name}.rels"] = _links(targets)


def pptx(pages):
    """The slides were reordered: their files are numbered backwards."""
    files = {"[Content_Types].xml": "<Types/>"}
    slides = [f"slides/slide{len(pages) - n}.xml" for n in range(len(pages))]
    ids = "".join(f'<sldId id="{256 + n}" r:id="r{n}"/>' for n in range(len(pages)))
    files["ppt/presentation.xml"] = f'<p xmlns="urn:p" {R}><sldIdLst>{ids}</sldIdLst></p>'
    files["ppt/_rels/presentation.xml.rels"] = _links(slides)
    for slide, pictures in zip(slides, pages, strict=True):
        _part(files, f"ppt/{slide}", pictures, "../media")
    return zipped(files)


def docx(pages):
    files = {"[Content_Types].xml": "<Types/>"}
    _part(files, "word/document.xml", [each for page in pages for each in page], "media")
    return zipped(files)


def odp(pages, page_tag="page"):
    files, body = {"mimetype": "simulated", "META-INF/manifest.xml": "<manifest/>"}, ""
    for pictures in pages:
        body += f"<draw:{page_tag}>"
        for data, cm, turns in pictures:
            files[name := f"Pictures/{99 - len(files)}.bin"] = data
            body += (
                f'<draw:frame svg:width="{cm}cm" draw:transform="rotate ({-1.5708 * turns})">'
                f'<draw:image xlink:href="{name}"/></draw:frame>'
            )
        body += f"</draw:{page_tag}>"
    return zipped(files | {"content.xml": f"<content {ODF}>{body}</content>"})


def odt(pages):
    return odp(pages, "paragraph")


def pdf(pages, crop=None):
    document, out = pdfium.PdfDocument.new(), io.BytesIO()
    for pictures in pages:
        page = document.new_page(842, 595)
        for data, cm, turns in pictures:
            image = pdfium.PdfImage.new(document)
            image.load_jpeg(io.BytesIO(data), inline=True)
            image.set_matrix(pdfium.PdfMatrix().scale(cm * 28, cm * 19).rotate(90 * turns))
            page.insert_obj(image)
        page.gen_content()
        if crop:
            path = pdfium.raw.FPDF_CreateClipPath(*crop)
            pdfium.raw.FPDFPage_InsertClipPath(page, path)
            pdfium.raw.FPDF_DestroyClipPath(path)
    document.save(out)
    document.close()
    return out.getvalue()
