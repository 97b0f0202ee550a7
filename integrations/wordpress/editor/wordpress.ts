// What the blocks use of WordPress, which gives its packages to a plugin as globals.
import type * as React from 'react';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface BlockProps {
  readonly attributes: Attributes;
  readonly clientId: string;
  readonly isSelected: boolean;
  setAttributes(changed: Attributes): void;
}

interface Field {
  readonly label: string;
  readonly help?: string;
  readonly placeholder?: string;
  readonly value: string;
  onChange(value: string): void;
}

interface Notices {
  createWarningNotice(text: string, options: { id: string }): unknown;
  removeNotice(id: string): unknown;
}

declare const wp: {
  readonly data: { dispatch(store: 'core/notices'): Notices };
  readonly element: typeof React;
  readonly i18n: { __(text: string, domain: string): string };
  readonly blocks: {
    registerBlockType(metadata: object, settings: { edit: React.FC<BlockProps> }): void;
  };
  readonly blockEditor: {
    readonly InspectorControls: React.FC<React.PropsWithChildren>;
    useBlockProps(): React.HTMLAttributes<HTMLElement>;
  };
  readonly components: {
    readonly Fill: React.FC<React.PropsWithChildren<{ name: string }>>;
    readonly Notice: React.FC<React.PropsWithChildren<{ status: string; isDismissible: boolean }>>;
    readonly PanelBody: React.FC<React.PropsWithChildren<{ title: string }>>;
    readonly SelectControl: React.FC<Field & { options: { value: string; label: string }[] }>;
    readonly TextControl: React.FC<Field>;
    readonly TextareaControl: React.FC<Field & { rows: number; className: string }>;
  };
};

declare const stripesAndSuspects: { readonly scriptUrl: string };

export const { createElement, useEffect, useRef, useState } = wp.element;
export const { registerBlockType } = wp.blocks;
export const { InspectorControls, useBlockProps } = wp.blockEditor;
export const { Fill, Notice, PanelBody, SelectControl, TextControl, TextareaControl } =
  wp.components;
export const { scriptUrl } = stripesAndSuspects;

export const notices = (): Notices => wp.data.dispatch('core/notices');

export const translate = (text: string): string => wp.i18n.__(text, 'stripes-and-suspects');
